/** The benchmarks. They use the built package, as a user's program would, and Human v Human under `classic` unless they say. */
import { join } from 'node:path';
import {
  ACTION_COUNT,
  Env,
  loadCoach,
  loadScenario,
  Match,
  odds,
  READY_TEAMS,
  SKILLS,
  teamOf,
  VectorEnv,
} from 'tacklezone';
import type { Coach, EnvOptions, MatchSettings, TeamSource } from 'tacklezone';
import { below, inScratch, median, peakMegabytesOf, rateOf, secondsOf } from './measure.ts';

export interface PeerFigures {
  readonly randomDecisions: number;
  readonly envSteps: number;
  readonly scriptedMatches: number;
}

/** The C engine seconds-0/bloodbowl-rl, as shipped and with its Blitz reach check off. */
export interface Peer {
  readonly shipped: PeerFigures;
  readonly unburdened: PeerFigures;
}

export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** The peer's figure to set it against. */
  readonly peer?: readonly [keyof Peer, keyof PeerFigures];
}

const HUMANS = { home: 'human', away: 'human', rules: 'classic' } as const;
const ENVIRONMENTS = 256;

function randomDecisions(settings: MatchSettings, roundMilliseconds?: number): number {
  const match = new Match(settings);
  let seed = 0;
  return rateOf(() => {
    let decisions = 0;
    for (match.reset(++seed); !match.over; decisions++) {
      const legal = match.legalActions();
      match.apply(legal[below(legal.length)]);
    }
    return decisions;
  }, roundMilliseconds);
}

function envSteps(options: EnvOptions): number {
  const env = new Env({ ...HUMANS, ...options });
  env.reset({ seed: 1 });
  return rateOf(() => {
    env.reset();
    for (let steps = 1; ; steps++) {
      const legal = env.legalActions();
      const action = legal[below(legal.length)];
      if (env.actionMask()[action] !== 1) throw new Error('The mask and the list disagree.');
      if (env.step(action).terminated) return steps;
    }
  });
}

async function vectorSteps(workers: number): Promise<number> {
  using envs = await VectorEnv.start({ ...HUMANS, count: ENVIRONMENTS, workers });
  const { legalActions, legalCounts } = envs.reset({ seed: 1 });
  const actions = new Uint16Array(ENVIRONMENTS);
  return rateOf(() => {
    for (let env = 0; env < ENVIRONMENTS; env++)
      actions[env] = legalActions[env * ACTION_COUNT + below(legalCounts[env])];
    envs.step(actions);
    return ENVIRONMENTS;
  });
}

function cloneNanoseconds(): number {
  const COPIES = 10_000;
  const matches = [1, 2].map((seed) => new Match({ ...HUMANS, seed }));
  const copy = matches[0].clone();
  const rate = rateOf(() => {
    for (let count = 0; count < COPIES; count++) copy.copyFrom(matches[count & 1]);
    return COPIES;
  });
  return 1e9 / rate;
}

type Flags = Readonly<Record<string, string | number>>;

function commandLine(words: readonly string[], flags: Flags): string[] {
  const all = { rules: HUMANS.rules, seed: 1, ...flags };
  return [...words, ...Object.entries(all).map(([flag, value]) => `--${flag}=${value}`)];
}

/** Of the whole command, with its start-up, files and report. */
function secondsOfRun(words: readonly string[], flags: Flags): number {
  return inScratch((out) => secondsOf(...commandLine(words, { ...flags, out })));
}

function mirrorSimulation(coach: string): string[] {
  return ['simulate', `${coach}@human`, `${coach}@human`];
}

function simulatedMatches(coach: string, matches: number, flags: Flags = {}): number {
  return matches / secondsOfRun(mirrorSimulation(coach), { matches, workers: 1, ...flags });
}

/** The four figures that the peer has too. */
function againstPeer(rules: string): Record<'random' | 'env' | 'quick' | 'balanced', () => Figure[]> {
  // prettier-ignore
  return {
    random: () => [{ what: `Match, random square actions, ${rules}`, value: randomDecisions({ ...HUMANS, rules }), unit: 'decisions/s', peer: ['unburdened', 'randomDecisions'] }],
    env: () => [{ what: `Env, with observation and mask, ${rules}`, value: envSteps({ rules }), unit: 'steps/s', peer: ['unburdened', 'envSteps'] }],
    quick: () => [{ what: `simulate, quick v quick, ${rules}`, value: simulatedMatches('quick', 10_000, { rules }), unit: 'matches/s', peer: ['unburdened', 'scriptedMatches'] }],
    balanced: () => [{ what: `simulate, balanced v balanced, ${rules}`, value: simulatedMatches('balanced', 3000, { rules }), unit: 'matches/s', peer: ['shipped', 'scriptedMatches'] }],
  };
}

/** How long the sequential test takes is a matter of luck, so it is timed on several seeds. */
function comparison(first: string, second: string): Figure[] {
  const seconds = [1, 2, 3, 4, 5, 6, 7].map((seed) => secondsOfRun(['compare', first, second], { seed, workers: 2 }));
  const what = `compare ${first} ${second}, two workers`;
  return [
    { what, value: median(seconds), unit: 's, the median' },
    { what, value: Math.max(...seconds), unit: 's, the longest' },
  ];
}

function coachedMatches(coach: Coach, settings: MatchSettings, roundMilliseconds?: number): number {
  const match = new Match(settings);
  let seed = 0;
  return rateOf(() => {
    for (match.reset(++seed); !match.over;) match.apply(coach.decide(match.view(match.side)), 'path');
    return 1;
  }, roundMilliseconds);
}

function withExtraSkills(name: string): TeamSource {
  const team = teamOf(name);
  const learnable = SKILLS.filter(({ category }) => category !== 'Trait').map((skill) => skill.name);
  const innate = new Set(['Block', 'Catch', 'Dodge', 'Pass', 'Sure Hands']);
  const players = team.players.map(({ position }) => {
    const left = learnable.filter((skill) => !innate.has(skill));
    return { position, skills: [1, 2, 3].flatMap(() => left.splice(below(left.length), 1)) };
  });
  return { race: team.race, rerolls: team.rerolls, players };
}

/** The slowest of all pairings, and a side with extra skills, as shares of the Human rate. */
function acrossRaces(player: string, rate: (settings: MatchSettings, roundMilliseconds?: number) => number): Figure[] {
  const names = READY_TEAMS.map(({ name }) => name);
  const pairings = names.flatMap((home, index) => names.slice(index).map((away) => ({ ...HUMANS, home, away })));
  const glanced = pairings.map((settings) => ({ settings, rate: rate(settings, 25) }));
  // Short rounds are noisy, so the few slowest are timed again properly.
  const [slowest] = glanced
    .toSorted((a, b) => a.rate - b.rate)
    .slice(0, 4)
    .map(({ settings }) => ({ settings, rate: rate(settings) }))
    .toSorted((a, b) => a.rate - b.rate);
  const skilled = rate({ ...HUMANS, home: withExtraSkills('human') });
  const humans = rate(HUMANS);
  const unit = '% of the Human rate';
  return [
    {
      what: `${player}: ${slowest.settings.home} v ${slowest.settings.away}`,
      value: (100 * slowest.rate) / humans,
      unit,
    },
    { what: `${player}: three extra skills on each home player`, value: (100 * skilled) / humans, unit },
  ];
}

async function coachAcrossRaces(name: string): Promise<Figure[]> {
  const coach = await loadCoach(name);
  return acrossRaces(name, (settings, roundMilliseconds) => coachedMatches(coach, settings, roundMilliseconds));
}

/** The first call in a process, with the reading of the file. */
function coldOdds(example: string): Figure[] {
  const start = performance.now();
  odds(loadScenario(join(import.meta.dirname, `../../examples/scenarios/${example}.json`)));
  return [{ what: `odds of ${example}.json`, value: performance.now() - start, unit: 'ms' }];
}

type Case = () => Figure[] | Promise<Figure[]>;

// prettier-ignore
export const HEADLINES: Readonly<Record<string, Case>> = {
  ...againstPeer(HUMANS.rules),
  clone: () => [{ what: 'Clone into an existing match', value: cloneNanoseconds(), unit: 'ns' }],
  help: () => [{ what: '--help', value: 1000 * median(Array.from({ length: 9 }, () => secondsOf('--help'))), unit: 'ms' }],
};

// prettier-ignore
export const OTHERS: Readonly<Record<string, Case>> = {
  ...Object.fromEntries(Object.entries(againstPeer('standard')).map(([name, run]) => [`${name}-standard`, run])),
  search: () => [{ what: 'simulate, search v balanced', value: secondsOfRun(['simulate', 'search@human', 'human'], { matches: 40, workers: 1 }) / 40, unit: 's a match' }],
  path: () => [{ what: 'Env, path actions', value: envSteps({ actions: 'path' }), unit: 'steps/s' }],
  opponent: () => [{ what: 'Env, against quick', value: envSteps({ opponent: 'quick' }), unit: 'steps/s' }],
  vector: async () => [{ what: `VectorEnv of ${ENVIRONMENTS}, one thread`, value: await vectorSteps(0), unit: 'steps/s' }],
  'vector-workers': async () => [{ what: `VectorEnv of ${ENVIRONMENTS}, with a worker`, value: await vectorSteps(1), unit: 'steps/s' }],
  workers: () => [10_000, 40_000].map((matches) => ({
    what: `simulate, two workers against one, ${matches.toLocaleString('en')} matches`,
    value: simulatedMatches('balanced', matches, { workers: 2 }) / simulatedMatches('balanced', matches),
    unit: 'times',
  })),
  memory: () => [10_000, 100_000].map((matches) => ({
    what: `simulate, ${matches.toLocaleString('en')} quick matches on two workers`,
    value: inScratch((out) => peakMegabytesOf(...commandLine(mirrorSimulation('quick'), { matches, workers: 2, out }))),
    unit: 'MB at most',
  })),
  compare: () => comparison('human', 'passing@human'),
  ladder: () => [{ what: 'tournament of 15, 100 pairs each, two workers', value: secondsOfRun(['tournament', ...READY_TEAMS.map(({ name }) => name)], { pairs: 100, workers: 2 }), unit: 's' }],
  odds: () => coldOdds('pass-play'),
  'odds-line': () => coldOdds('line-of-blocks'),
  'races-random': () => acrossRaces('random', randomDecisions),
  'races-quick': () => coachAcrossRaces('quick'),
  'races-balanced': () => coachAcrossRaces('balanced'),
};
