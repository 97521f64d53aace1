/** Self-play on worker threads, for people with a learning algorithm of their own. */
import * as z from 'zod/mini';
import { checkSeed, freshSeed } from '../../env/dice/seeds.ts';
import { fields, wholeNumber } from '../../env/input/fields.ts';
import { parseWith } from '../../env/input/parse.ts';
import { LIMITS } from '../limits.ts';
import { readCoach } from '../matches/coach-spec.ts';
import { HORIZON } from './advantages.ts';
import { CONDITION_FIELDS, conditionsOf, type Conditions, type ConditionsRequest } from './conditions.ts';
import { EpisodePool } from './episode-pool.ts';
import type { PlayerSpec } from './players.ts';
import type { Rollout } from './rollout.ts';
import { firstRooms, type SavedTable } from './tables.ts';

export interface CollectorOptions extends ConditionsRequest {
  /** Each room is a task for one worker, and its tables' decisions are batched. */
  readonly rooms?: number;
  readonly tablesInRoom?: number;
  readonly seed?: number;
  /** All cores by default. No result depends on it. */
  readonly workers?: number;
}

export interface CollectOptions {
  /** How many of the player's to play at each table. */
  readonly decisions?: number;
  /** A coach's name or path, or another player. Without one, the player coaches both sides. */
  readonly opponent?: string | PlayerSpec;
  /** A coach who says, at each of the player's decisions, what he would have done. */
  readonly teacher?: string;
  /** What the logits are divided by before an action is drawn. */
  readonly temperature?: number;
  /** The weight of the shaping potential in the rewards. */
  readonly shaping?: number;
  /** For each team turn, and lambda for each decision. */
  readonly discount?: number;
  readonly trace?: number;
}

const share = z.number().check(z.gte(0), z.lte(1));
const collectorOptions = fields({
  ...CONDITION_FIELDS,
  rooms: z._default(wholeNumber(1, LIMITS.workers), 4),
  tablesInRoom: z._default(wholeNumber(1, LIMITS.tablesInRoom), 32),
  seed: z.optional(z.number()),
  workers: z.optional(z.number()),
});
const collectOptions = fields({
  decisions: z._default(wholeNumber(1, LIMITS.decisionsAtTable), 16),
  opponent: z.optional(z.union([z.string(), z.custom<PlayerSpec>()])),
  teacher: z.optional(z.string()),
  temperature: z._default(z.number().check(z.positive()), 1),
  shaping: z._default(z.number(), 0),
  discount: z._default(share, HORIZON.discount),
  trace: z._default(share, HORIZON.trace),
});

/** Keeps many matches in play. Each call of `collect` plays them on from where the last one stopped. */
export class Collector implements Disposable {
  readonly #conditions: Conditions;
  readonly #pool: EpisodePool;
  /** A promise, so that calls which overlap take turns. */
  #rooms: Promise<readonly (readonly SavedTable[])[]>;

  constructor(options: CollectorOptions = {}) {
    const {
      rooms,
      tablesInRoom,
      seed = freshSeed(),
      workers,
      ...asked
    } = parseWith(collectorOptions, options, 'Collector');
    checkSeed(seed);
    this.#conditions = conditionsOf(asked);
    this.#rooms = Promise.resolve(firstRooms(seed, rooms, tablesInRoom));
    this.#pool = new EpisodePool(workers);
  }

  /** Gives a rollout for each room. If it rejects, the matches stay as they were. */
  async collect(player: PlayerSpec, options: CollectOptions = {}): Promise<Rollout[]> {
    const { opponent, teacher, ...settings } = parseWith(collectOptions, options, 'collect');
    const task = {
      ...settings,
      conditions: this.#conditions,
      player,
      opponent: typeof opponent === 'string' ? readCoach(opponent) : opponent,
      teacher: teacher === undefined ? undefined : readCoach(teacher),
    };
    const before = this.#rooms;
    const round = before.then((rooms) => Promise.all(rooms.map((tables) => this.#pool.collect({ ...task, tables }))));
    this.#rooms = round.then(
      (rollouts) => rollouts.map(({ tables }) => tables),
      () => before,
    );
    return round;
  }

  [Symbol.dispose](): void {
    this.#pool[Symbol.dispose]();
  }
}
