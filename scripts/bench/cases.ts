/** The benchmarks by name. They are of Human v Human under `classic`, unless they say. */
import { READY_TEAMS } from 'tacklezone';
import { atScale, coldStart, coldStarts, comparison, matchesASecond, mirror } from './commands.ts';
import { secondsOfRun, training, usageOfRun } from './commands.ts';
import type { Figure } from './figure.ts';
import { acrossRaces, cloneNanoseconds, coachAcrossRaces, coldOdds, eachCoach, ENVIRONMENTS } from './library.ts';
import { envSteps, HUMANS, leagueMatches, leagueMatchShare, randomDecisions, reports, vectorSteps } from './library.ts';
import { start } from './measure.ts';
import { queueCosts } from './queue.ts';

type Cases = Readonly<Record<string, () => Figure[] | Promise<Figure[]>>>;

const LEAGUE = 'league human orc dwarf skaven';

/** The four figures that the peer has too. */
function againstPeer(rules: string): Cases {
  // prettier-ignore
  return {
    random: () => [{ what: `Match, random square actions, ${rules}`, value: randomDecisions({ ...HUMANS, rules }), unit: 'decisions/s', peer: ['unburdened', 'randomDecisions'] }],
    env: () => [{ what: `Env, with observation and mask, ${rules}`, value: envSteps({ rules }), unit: 'steps/s', peer: ['unburdened', 'envSteps'] }],
    quick: async () => [{ what: `simulate, quick v quick, ${rules}`, value: await matchesASecond(`${mirror('quick', 10_000)} --rules ${rules}`), unit: 'matches/s', peer: ['unburdened', 'scriptedMatches'] }],
    balanced: async () => [{ what: `simulate, balanced v balanced, ${rules}`, value: await matchesASecond(`${mirror('balanced', 3000)} --rules ${rules}`), unit: 'matches/s', peer: ['shipped', 'scriptedMatches'] }],
  };
}

// prettier-ignore
export const HEADLINES: Cases = {
  ...againstPeer(HUMANS.rules),
  clone: () => [{ what: 'Clone into an existing match', value: cloneNanoseconds(), unit: 'ns' }],
  help: async () => [await coldStart('--help', 9, () => start(['--help']).usage)],
};

// prettier-ignore
export const OTHERS: Cases = {
  ...Object.fromEntries(Object.entries(againstPeer('standard')).map(([name, run]) => [`${name}-standard`, run])),
  coaches: eachCoach,
  search: async () => [{ what: 'simulate, search v balanced', value: 1 / await matchesASecond('simulate search@human human --matches 40'), unit: 's a match' }],
  neural: async () => [{ what: 'simulate, neural v balanced', value: await matchesASecond('simulate neural@human human --matches 1000'), unit: 'matches/s' }],
  path: () => [{ what: 'Env, path actions', value: envSteps({ actions: 'path' }), unit: 'steps/s' }],
  opponent: () => [{ what: 'Env, against quick', value: envSteps({ opponent: 'quick' }), unit: 'steps/s' }],
  vector: async () => [{ what: `VectorEnv of ${ENVIRONMENTS}, one thread`, value: await vectorSteps(0), unit: 'steps/s' }],
  'vector-workers': async () => [{ what: `VectorEnv of ${ENVIRONMENTS}, with a worker`, value: await vectorSteps(1), unit: 'steps/s' }],
  cold: coldStarts,
  reports,
  workers: () => Array.fromAsync([10_000, 40_000], async (matches) => ({
    what: `simulate, two workers against one, ${matches.toLocaleString('en')} matches`,
    value: await secondsOfRun(mirror('balanced', matches)) / await secondsOfRun(`${mirror('balanced', matches)} --workers 2`),
    unit: 'times',
  })),
  memory: () => Array.fromAsync([10_000, 100_000], async (matches) => ({
    what: `simulate, ${matches.toLocaleString('en')} quick matches on two workers`,
    value: (await usageOfRun(`${mirror('quick', matches)} --workers 2`)).megabytes,
    unit: 'MB at most',
  })),
  million: async () => [...await atScale(100_000), ...await atScale(1_000_000)],
  compare: () => comparison('human', 'passing@human'),
  ladder: async () => [{ what: 'tournament of 15, 100 pairs each, two workers', value: await secondsOfRun(`tournament ${READY_TEAMS.map(({ name }) => name).join(' ')} --pairs 100 --workers 2`), unit: 's' }],
  league: async () => [
    { what: 'League of 4 in the library, balanced', value: await leagueMatches('balanced'), unit: 'matches/s' },
    { what: 'league of 4, 100 repeats of 3 seasons', value: await matchesASecond(`${LEAGUE} --seasons 3 --repeats 100`), unit: 'matches/s' },
  ],
  'league-match': () => Array.fromAsync(['quick', 'balanced'], leagueMatchShare),
  train: () => Array.fromAsync([3, 11], (pitch) => training(`--pitch ${pitch} --from-scratch --updates 8`)),
  odds: () => coldOdds('pass-play'),
  'odds-line': () => coldOdds('line-of-blocks'),
  'races-random': () => acrossRaces('random', randomDecisions),
  'races-quick': () => coachAcrossRaces('quick'),
  'races-balanced': () => coachAcrossRaces('balanced'),
  queue: () => queueCosts('simulate human orc --matches', 1, 5000),
  'queue-quick': () => queueCosts('simulate quick@human quick@orc --matches', 1, 20_000),
  'queue-tune': () => queueCosts('tune human --matches', 10, 4000),
  'queue-league': () => queueCosts(`${LEAGUE} --repeats`, 1, 500),
};
