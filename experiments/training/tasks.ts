/** What a training worker does. A task is complete in itself, so no result depends on which worker takes it. */
import { useBackend } from '../../agents/neural/backend.ts';
import { Network } from '../../agents/neural/network.ts';
import { coachFromPolicy } from '../../agents/neural/policy.ts';
import type { Coach } from '../../env/coach.ts';
import { otherSide, Side } from '../../env/state/terms.ts';
import { coachFromSpec, type CoachSpec } from '../matches/coach-spec.ts';
import { Game } from '../matches/game.ts';
import { Pulse } from '../matches/pulse.ts';
import { playOut } from '../matches/referee.ts';
import { playRollout, type Rollout, type RolloutOptions } from './rollout.ts';
import { fixturesOf, TrainingTable, type Conditions, type SavedTable } from './tables.ts';

export interface CollectTask extends Omit<RolloutOptions, 'opponent'> {
  readonly conditions: Conditions;
  readonly weights: Float32Array;
  /** Another network's weights, or a coach. Without one, the network plays itself. */
  readonly opponent?: Float32Array | CoachSpec;
  readonly tables: readonly SavedTable[];
}

export interface Collected extends Rollout {
  /** Where the tables stand now, for the next task. */
  readonly tables: readonly SavedTable[];
  readonly seconds: number;
}

export interface EvaluateTask {
  readonly conditions: Conditions;
  readonly weights: Float32Array;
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

// A worker keeps two networks, whose weights each task replaces, and the fixtures of the conditions that it last saw.
let networks: Promise<Record<'own' | 'other', Network>> | undefined;
let last: { key: string; fixtureFor: ReturnType<typeof fixturesOf> } | undefined;

async function networkWith(weights: Float32Array, which: 'own' | 'other'): Promise<Network> {
  networks ??= useBackend().then(() => ({ own: Network.create(0), other: Network.create(0) }));
  const network = (await networks)[which];
  network.weights = weights;
  return network;
}

function fixturesFor(conditions: Conditions): ReturnType<typeof fixturesOf> {
  const key = JSON.stringify(conditions);
  if (last?.key !== key) last = { key, fixtureFor: fixturesOf(conditions) };
  return last.fixtureFor;
}

async function coachOf(opponent: Float32Array | CoachSpec): Promise<Coach> {
  if (!(opponent instanceof Float32Array)) return coachFromSpec(opponent);
  return coachFromPolicy(await networkWith(opponent, 'other'), { sample: true });
}

export async function collect({ conditions, weights, tables: saved, ...task }: CollectTask): Promise<Collected> {
  const network = await networkWith(weights, 'own');
  const opponent = task.opponent && (await coachOf(task.opponent));
  const start = performance.now();
  const fixtureFor = fixturesFor(conditions);
  const tables = saved.map((table) => new TrainingTable(table, fixtureFor));
  const rollout = playRollout(network, tables, { ...task, opponent });
  return { ...rollout, tables: tables.map((table) => table.save()), seconds: (performance.now() - start) / 1000 };
}

export async function evaluate({ conditions, weights, opponent, seeds }: EvaluateTask): Promise<Played[]> {
  const spec: CoachSpec = { kind: 'built-in', name: 'in training' };
  const ours = { spec, coach: coachFromPolicy(await networkWith(weights, 'own')) };
  const theirs = { spec: opponent, coach: await coachFromSpec(opponent) };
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
