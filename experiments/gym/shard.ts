import { ACTION_COUNT } from '../../env/actions/action.ts';
import { matchSeed } from '../../env/dice/seeds.ts';
import { STATE_BYTES } from '../../env/state/layout.ts';
import { Side } from '../../env/state/terms.ts';
import { Episodes } from '../../env/gym/episodes.ts';
import { OBSERVATION_SIZE } from '../../env/gym/observation.ts';
import type { GymSettings } from '../../env/gym/options.ts';

/** The results of many environments, each array in the order of the environments. Threads can share them. */
export interface VectorStep {
  /** `OBSERVATION_SIZE` bytes each. Where an episode has just ended, the first of the next. */
  readonly observations: Uint8Array;
  /** `ACTION_COUNT` bytes each: 1 for a legal action. */
  readonly masks: Uint8Array;
  /** `ACTION_COUNT` places each, of which the first `legalCounts` hold the legal actions. */
  readonly legalActions: Uint16Array;
  readonly legalCounts: Uint16Array;
  /** Who decides next. */
  readonly sides: Uint8Array;
  /** For the side that acted. */
  readonly rewards: Float32Array;
  /** Two each: home's, then away's. */
  readonly sideRewards: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  /** Where an episode has just ended, its last observation, and the side whose view that takes. */
  readonly finalObservations: Uint8Array;
  readonly finalSides: Uint8Array;
  /** Two each, likewise: home's score, then away's. */
  readonly finalScores: Uint8Array;
}

/** All that the shards write. */
export interface Shared {
  readonly results: VectorStep;
  /** The state in which each environment's last episode ended. Only league matches keep it. */
  readonly finalStates: Int8Array;
}

export function sharedFor(count: number, { fixture }: GymSettings): Shared {
  const finalStates = new Int8Array(new SharedArrayBuffer(fixture.league ? count * STATE_BYTES : 0));
  return { results: sharedVectorStep(count), finalStates };
}

export function finalStateOf({ finalStates }: Shared, index: number): Int8Array {
  return finalStates.subarray(index * STATE_BYTES, (index + 1) * STATE_BYTES);
}

function sharedVectorStep(count: number): VectorStep {
  const shared = (bytesEach: number): SharedArrayBuffer => new SharedArrayBuffer(count * bytesEach);
  return {
    observations: new Uint8Array(shared(OBSERVATION_SIZE)),
    masks: new Uint8Array(shared(ACTION_COUNT)),
    legalActions: new Uint16Array(shared(ACTION_COUNT * Uint16Array.BYTES_PER_ELEMENT)),
    legalCounts: new Uint16Array(shared(Uint16Array.BYTES_PER_ELEMENT)),
    sides: new Uint8Array(shared(1)),
    rewards: new Float32Array(shared(Float32Array.BYTES_PER_ELEMENT)),
    sideRewards: new Float32Array(shared(2 * Float32Array.BYTES_PER_ELEMENT)),
    terminated: new Uint8Array(shared(1)),
    truncated: new Uint8Array(shared(1)),
    finalObservations: new Uint8Array(shared(OBSERVATION_SIZE)),
    finalSides: new Uint8Array(shared(1)),
    finalScores: new Uint8Array(shared(2)),
  };
}

const NO_ACTIONS = Buffer.alloc(ACTION_COUNT);

/** Into shared memory, Node's copy is three times as fast as V8's `set` or `fill`. */
function copy(source: Uint8Array, target: Uint8Array): void {
  Buffer.prototype.copy.call(source, target);
}

interface Member {
  readonly index: number;
  readonly episodes: Episodes;
  readonly observation: Uint8Array;
  readonly finalObservation: Uint8Array;
  readonly finalState: Int8Array;
  readonly mask: Uint8Array;
}

/** One thread's run of the environments, from `first` up to but not including `end`. */
export class Shard {
  readonly #members: readonly Member[];
  readonly #results: VectorStep;

  constructor(settings: GymSettings, shared: Shared, first: number, end: number) {
    const { results } = shared;
    this.#results = results;
    this.#members = Array.from({ length: end - first }, (_, place) => {
      const index = first + place;
      const part = (all: Uint8Array, size: number): Uint8Array => all.subarray(index * size, (index + 1) * size);
      return {
        index,
        episodes: new Episodes(settings),
        observation: part(results.observations, OBSERVATION_SIZE),
        finalObservation: part(results.finalObservations, OBSERVATION_SIZE),
        finalState: finalStateOf(shared, index),
        mask: part(results.masks, ACTION_COUNT),
      };
    });
  }

  /** Each environment's seed follows from its place among them all, so the threads change nothing. */
  reset(seed: number | undefined): void {
    const { rewards, sideRewards, terminated, truncated } = this.#results;
    for (const member of this.#members) {
      const { index, episodes } = member;
      episodes.reset(seed === undefined ? undefined : matchSeed(seed, index + 1));
      rewards[index] = sideRewards[2 * index] = sideRewards[2 * index + 1] = terminated[index] = truncated[index] = 0;
      this.#publish(member);
    }
  }

  step(actions: ArrayLike<number>): void {
    const { rewards, sideRewards, terminated, truncated } = this.#results;
    for (const member of this.#members) {
      const { index, episodes } = member;
      const acting = episodes.progress.side;
      episodes.step(actions[index]);
      rewards[index] = episodes.rewardFor(acting);
      sideRewards[2 * index + Side.Home] = episodes.rewardFor(Side.Home);
      sideRewards[2 * index + Side.Away] = episodes.rewardFor(Side.Away);
      terminated[index] = episodes.match.over ? 1 : 0;
      truncated[index] = episodes.truncated ? 1 : 0;
      if (!episodes.progress.live) this.#startNext(member);
      this.#publish(member);
    }
  }

  /** Why the action is not legal in one of these environments, or undefined if that is another shard's. */
  explain(index: number, action: number): string | undefined {
    return this.#members.find((member) => member.index === index)?.episodes.refusal(action).message;
  }

  #startNext({ index, episodes, finalObservation, finalState }: Member): void {
    const { finalSides, finalScores } = this.#results;
    copy(episodes.observe(), finalObservation);
    finalSides[index] = episodes.progress.side;
    finalScores[2 * index + Side.Home] = episodes.match.score(Side.Home);
    finalScores[2 * index + Side.Away] = episodes.match.score(Side.Away);
    if (episodes.match.fixture.league) finalState.set(episodes.match.state.bytes);
    episodes.reset();
  }

  #publish({ index, episodes, observation, mask }: Member): void {
    const { sides, legalActions, legalCounts } = this.#results;
    copy(episodes.observe(), observation);
    copy(NO_ACTIONS, mask);
    episodes.markLegalActions(mask);
    legalCounts[index] = episodes.writeLegalActions(legalActions, index * ACTION_COUNT);
    sides[index] = episodes.progress.side;
  }
}
