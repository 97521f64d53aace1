/** The library's benchmarks. They use the built package, as a user's program would. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACTION_COUNT, COACHES, Env, League, loadCoach, loadScenario, Match, odds } from 'tacklezone';
import { READY_TEAMS, SKILLS, teamOf, VectorEnv, writeReport } from 'tacklezone';
import type { Coach, EnvOptions, MatchSettings, TeamSource } from 'tacklezone';
import { madeUpComparison, madeUpRun, madeUpTournament } from '../../experiments/reports/summaries.test-kit.ts';
import type { Figure } from './figure.ts';
import { below, example, now, rateOf, scratch } from './measure.ts';

export const HUMANS = { home: 'human', away: 'human', rules: 'classic' } as const;
export const ENVIRONMENTS = 256;

export function randomDecisions(settings: MatchSettings, roundMilliseconds?: number): number {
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

export function envSteps(options: EnvOptions): number {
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

export async function vectorSteps(workers: number): Promise<number> {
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

export function cloneNanoseconds(): number {
  const COPIES = 10_000;
  const matches = [1, 2].map((seed) => new Match({ ...HUMANS, seed }));
  const copy = matches[0].clone();
  const rate = rateOf(() => {
    for (let count = 0; count < COPIES; count++) copy.copyFrom(matches[count & 1]);
    return COPIES;
  });
  return 1e9 / rate;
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
export function acrossRaces(
  player: string,
  rate: (settings: MatchSettings, roundMilliseconds?: number) => number,
): Figure[] {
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

export async function coachAcrossRaces(name: string): Promise<Figure[]> {
  const coach = await loadCoach(name);
  return acrossRaces(name, (settings, roundMilliseconds) => coachedMatches(coach, settings, roundMilliseconds));
}

/** The first call in a process, with the reading of the file. */
export function coldOdds(name: string): Figure[] {
  const start = now();
  odds(loadScenario(example(`scenarios/${name}.json`)));
  return [{ what: `odds of ${name}.json`, value: now() - start, unit: 'ms' }];
}

/** Each against itself, with no files written. */
export async function eachCoach(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of [...COACHES.map((coach) => coach.name), 'neural']) {
    const value = coachedMatches(await loadCoach(name), HUMANS, 400);
    figures.push({ what: `Match, ${name} v ${name}`, value, unit: 'matches/s' });
  }
  return figures;
}

/** The speed of a league match, with its cards, as a percentage of a single match's between the same teams. */
export async function leagueMatchShare(coachName: string): Promise<Figure> {
  const coach = await loadCoach(coachName);
  // The first is only to warm up.
  const [, single, league] = [true, false, true].map((isLeague) =>
    coachedMatches(coach, { ...HUMANS, league: isLeague }, 400),
  );
  return { what: `League match against single, ${coachName}`, value: (100 * league) / single, unit: '%' };
}

/** With the sequences before and after each match. */
export async function leagueMatches(coachName: string): Promise<number> {
  const coach = await loadCoach(coachName);
  const league = new League({ teams: ['human', 'orc', 'dwarf', 'skaven'], rules: HUMANS.rules, seed: 1 });
  return rateOf(() => {
    const match = new Match(league.preMatch().options);
    while (!match.over) match.apply(coach.decide(match.view(match.side)), 'path');
    league.postMatch(match);
    return 1;
  });
}

/** A report's size follows from its contestants and cells, and not from its matches. */
export async function reports(): Promise<Figure[]> {
  using folder = scratch();
  const numbered = (length: number) => Array.from({ length }, (_, index) => `No. ${index + 1}`);
  const summaries = {
    'a comparison': madeUpComparison(),
    'a tournament of 64': madeUpTournament({ names: numbered(64) }),
    'a sweep of 500 comparisons': madeUpRun('cell', numbered(500), () => madeUpComparison()),
  };
  const figures: Figure[] = [];
  for (const [what, summary] of Object.entries(summaries)) {
    writeFileSync(join(folder.path, 'summary.json'), JSON.stringify(summary));
    const start = now();
    await writeReport(folder.path);
    figures.push({ what: `The report of ${what}`, value: now() - start, unit: 'ms' });
  }
  return figures;
}
