/** What a training worker does. A task is complete in itself, so no result depends on which worker takes it. */
import { workerData } from 'piscina';
import { coachFromPolicy } from '../../agents/neural/policy.ts';
import type { Coach } from '../../env/coach.ts';
import { otherSide, Side } from '../../env/state/terms.ts';
import { coachFromSpec, type CoachSpec } from '../matches/coach-spec.ts';
import { Game } from '../matches/game.ts';
import { Pulse } from '../matches/pulse.ts';
import { playOut } from '../matches/referee.ts';
import type { Conditions } from './conditions.ts';
import { policyOf, type PlayerSpec } from './players.ts';
import { playRollout, type Rollout, type RolloutOptions } from './rollout.ts';
import { fixturesOf, TrainingTable, type SavedTable } from './tables.ts';
import { TUTORS } from './tutor.ts';

export interface CollectTask extends Omit<RolloutOptions, 'opponent' | 'teacher' | 'tutor'> {
  readonly conditions: Conditions;
  readonly player: PlayerSpec;
  /** Without one, the player plays itself. */
  readonly opponent?: PlayerSpec | CoachSpec;
  readonly teacher?: CoachSpec;
  readonly tutor?: keyof typeof TUTORS;
  readonly tables: readonly SavedTable[];
}

export interface Collected extends Rollout {
  /** Where the tables stand now, for the next task. */
  readonly tables: readonly SavedTable[];
  readonly seconds: number;
}

export interface EvaluateTask {
  readonly conditions: Conditions;
  readonly player: PlayerSpec;
  readonly opponent: CoachSpec;
  /** Each is played from both ends. */
  readonly seeds: readonly number[];
}

/** A whole match, from the network's point of view. */
export interface Played {
  readonly points: number;
  readonly scored: number;
  readonly conceded: number;
}

// A worker keeps the coaches that it has met, and the fixtures of the conditions that it last saw.
const coaches = new Map<string, Promise<Coach>>();
let last: { key: string; fixtureFor: ReturnType<typeof fixturesOf> } | undefined;

function fixturesFor(conditions: Conditions): ReturnType<typeof fixturesOf> {
  const key = JSON.stringify(conditions);
  if (last?.key !== key) last = { key, fixtureFor: fixturesOf(conditions) };
  return last.fixtureFor;
}

async function coachOf(spec: PlayerSpec | CoachSpec, temperature?: number): Promise<Coach> {
  if ('weights' in spec) return coachFromPolicy(await policyOf(spec, 'other', workerData), { temperature });
  return coaches.getOrInsertComputed(JSON.stringify(spec), () => coachFromSpec(spec));
}

export async function collect({ conditions, player, tables: saved, ...task }: CollectTask): Promise<Collected> {
  const policy = await policyOf(player, 'own', workerData);
  const opponent = task.opponent && (await coachOf(task.opponent, task.temperature));
  const teacher = task.teacher && (await coachOf(task.teacher));
  const start = performance.now();
  const fixtureFor = fixturesFor(conditions);
  const tables = saved.map((table) => new TrainingTable(table, fixtureFor));
  const rollout = playRollout(policy, tables, { ...task, opponent, teacher, tutor: task.tutor && TUTORS[task.tutor] });
  return { ...rollout, tables: tables.map((table) => table.save()), seconds: (performance.now() - start) / 1000 };
}

export async function evaluate({ conditions, player, opponent, seeds }: EvaluateTask): Promise<Played[]> {
  const spec: CoachSpec = { kind: 'built-in', name: 'in training' };
  const ours = { spec, coach: coachFromPolicy(await policyOf(player, 'own', workerData)) };
  const theirs = { spec: opponent, coach: await coachOf(opponent) };
  const fixtureFor = fixturesFor(conditions);

  const tables = seeds.flatMap((seed) =>
    [Side.Home, Side.Away].map((side) => {
      const game = new Game(fixtureFor(seed));
      game.start(seed, undefined, false);
      return {
        place: 0,
        game,
        side,
        coaches: side === Side.Home ? ([ours, theirs] as const) : ([theirs, ours] as const),
      };
    }),
  );
  playOut(tables, new Pulse());
  return tables.map(({ game, side }) => ({
    points: game.outcomeFor(side).points,
    scored: game.match.score(side),
    conceded: game.match.score(otherSide(side)),
  }));
}
