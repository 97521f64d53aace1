import { ActionList } from '../actions/action-list.ts';
import { ACTION_COUNT, type Action } from '../actions/action.ts';
import { checkKeys } from '../input/check-keys.ts';
import { InputError } from '../input/input-error.ts';
import type { Match } from '../match.ts';
import type { ScenarioSource } from '../scenarios/scenario.ts';
import { Side } from '../state/terms.ts';
import { drawPitch } from '../story/draw.ts';
import { Episodes, type Progress } from './episodes.ts';
import { OBSERVATION_SIZE } from './observation.ts';
import { gymSettingsOf, openingOf, type GymOptions, type GymSettings } from './options.ts';

const NO_ACTIONS = new Uint8Array(ACTION_COUNT);

export interface ResetOptions {
  /** Without one, the next that follows from the last seed given. */
  readonly seed?: number;
  readonly scenario?: ScenarioSource;
}

export interface Info {
  /** Who decides next, and so whose view the observation takes. After the last step, the side that acted. */
  readonly side: Side;
  /** What the step earned each side. */
  readonly rewards: readonly [home: number, away: number];
}

export interface ResetResult {
  readonly observation: Uint8Array;
  readonly info: Info;
}

export interface StepResult extends ResetResult {
  /** For the side that acted. */
  readonly reward: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
}

/** Plain data, which `structuredClone` and `node:v8` can carry. */
export interface EnvSnapshot extends Readonly<Progress> {
  readonly match: Uint8Array;
}

/** A match with Gymnasium's `reset` and `step`. The typed arrays that it returns are overwritten by the next step. */
export class Env {
  readonly #options: GymOptions;
  readonly #settings: GymSettings;
  readonly #episodes: Episodes;
  readonly #observation = new Uint8Array(OBSERVATION_SIZE);
  readonly #mask = new Uint8Array(ACTION_COUNT);
  readonly #legal = new ActionList();

  constructor(options: GymOptions = {}) {
    this.#settings = gymSettingsOf(options);
    this.#options = { ...options };
    this.#episodes = new Episodes(this.#settings);
  }

  /** For the score, the state, and views for coaches. Play it only through `step`. */
  get match(): Match {
    return this.#episodes.match;
  }

  /** The seed that would start this episode again. */
  get seed(): number {
    return this.#episodes.seed;
  }

  reset(options: ResetOptions = {}): ResetResult {
    checkKeys('reset', options, ['seed', 'scenario']);
    const { seed, scenario } = options;
    this.#episodes.reset(seed, scenario === undefined ? undefined : openingOf(scenario, this.#settings.fixture));
    return { observation: this.observe(), info: { side: this.#episodes.progress.side, rewards: [0, 0] } };
  }

  /** Throws `IllegalActionError`, and changes nothing, unless the action is legal. */
  step(action: Action): StepResult {
    const episodes = this.#episodes;
    const { progress } = episodes;
    const acting = progress.side;
    episodes.step(action);
    return {
      observation: this.observe(),
      reward: episodes.rewardFor(acting),
      terminated: episodes.match.over,
      truncated: episodes.truncated,
      info: { side: progress.side, rewards: [episodes.rewardFor(Side.Home), episodes.rewardFor(Side.Away)] },
    };
  }

  /** The present observation again, as after `clone` or `restore`. */
  observe(): Uint8Array {
    this.#observation.set(this.#episodes.observe());
    return this.#observation;
  }

  legalActions(): Uint16Array {
    this.#legal.length = this.#episodes.writeLegalActions(this.#legal.items, 0);
    return this.#legal.actions;
  }

  /** A byte for each action: 1 if it is legal. */
  actionMask(): Uint8Array {
    // V8 copies an array this short faster than it fills one.
    this.#mask.set(NO_ACTIONS);
    this.#episodes.markLegalActions(this.#mask);
    return this.#mask;
  }

  /** The position as text, for a terminal. It is never mirrored: home attacks to the right. */
  render(): string {
    return drawPitch(this.match.state);
  }

  /** Turns one of the match's actions, such as a coach's, into this environment's for the side that decides, or back. */
  mirror(action: Action): Action {
    return this.#episodes.mirror[action];
  }

  /** A copy that rolls the same dice. It shares the opponent. */
  clone(): this {
    // The package exports a subclass, and a clone of one must be one too.
    const copy = new (this.constructor as new (options: GymOptions) => this)(this.#options);
    copy.match.copyFrom(this.match);
    copy.#episodes.resume(this.#episodes.progress);
    return copy;
  }

  save(): EnvSnapshot {
    return { ...this.#episodes.progress, match: this.match.save() };
  }

  /** Takes a snapshot of an environment with the same options and scenario, and this version of Tacklezone. */
  restore(snapshot: EnvSnapshot): void {
    if (!snapshot?.match) throw new InputError("restore takes what an Env's save() returned.");
    const { opponent, side } = this.#settings;
    if (opponent && snapshot.live && snapshot.side !== side) {
      throw new InputError("In this snapshot it is the opponent's side that decides.");
    }
    this.match.restore(snapshot.match);
    this.#episodes.resume(snapshot);
  }
}
