import { availableParallelism } from 'node:os';

/** Kept apart from the code that uses them, so that the command line can show them without loading it. */
export const LIMITS = {
  matches: 1_000_000_000,
  pairs: 100_000_000,
  contestants: 64,
  cells: 500,
  seasons: 10_000,
  /** In all of a run's leagues together, since they are all held at once. */
  leagueTeams: 100_000,
  leastTuningMatches: 10,
  workers: 256,
  leastMargin: 0.1,
  mostMargin: 40,
  moduleMegabytes: 64,
  modelMegabytes: 64,
  evaluationPairs: 100_000,
  tablesInRoom: 1024,
  decisionsAtTable: 4096,
} as const;

/** How many threads play, unless the user says. */
export const ALL_CORES = Math.min(availableParallelism(), LIMITS.workers);

export const DEFAULTS = {
  coach: 'balanced',
  manager: 'default',
  rules: 'standard',
  pitch: 11,
  matches: 1000,
  pairsPerPairing: 100,
  maxPairs: 100_000,
  margin: 5,
  tuningMatches: 100_000,
  hangSeconds: 20,
  trainingTeam: 'human',
  trainingMinutes: 10,
} as const;

export const BACKENDS = ['wasm', 'tensorflow', 'cpu'] as const;
export type Backend = (typeof BACKENDS)[number];

export const DRIVES = ['attack', 'defence'] as const;
export type Drive = (typeof DRIVES)[number];
