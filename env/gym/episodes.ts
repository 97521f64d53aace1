import { ACTION_COUNT, type Action } from '../actions/action.ts';
import type { IllegalActionError } from '../actions/illegal-action.ts';
import { isAction } from '../actions/kinds.ts';
import { illegalAction } from '../actions/why-not.ts';
import type { Coach } from '../coach.ts';
import { checkSeed, freshSeed, matchSeed } from '../dice/seeds.ts';
import { InputError } from '../input/input-error.ts';
import { cardsPlayed } from '../league-match/result.ts';
import { Match, type Opening } from '../match.ts';
import { forward, otherSide, Side } from '../state/terms.ts';
import { Observer } from './observer.ts';
import type { GymSettings } from './options.ts';
import { potential } from './shaping.ts';

/** All of an episode that is not in its match. */
export interface Progress {
  /** The last seed that a caller gave. */
  firstSeed: number;
  /** How many episodes have begun since the one of that seed. */
  later: number;
  steps: number;
  /** The side whose view the last observation took. */
  side: Side;
  /** False before the first reset, after the last step, and if the opponent threw an error. */
  live: boolean;
}

/** One match after another, as a learner meets them. `Env` and `VectorEnv` differ only in where they put the results. */
export class Episodes {
  readonly match: Match;
  readonly progress: Progress = { firstSeed: freshSeed(), later: 0, steps: 0, side: Side.Home, live: false };
  /** For the home side, from the last step. The away side's is the negative. */
  homeReward = 0;
  readonly #settings: GymSettings;
  readonly #withPaths: boolean;
  readonly #home = new Observer(Side.Home);
  readonly #away = new Observer(Side.Away);
  /** Those of `progress.side`. */
  #observer = this.#home;
  #mirror = this.#home.outlook.actions;

  constructor(settings: GymSettings) {
    this.#settings = settings;
    this.#withPaths = settings.mode === 'path';
    this.match = new Match(settings.fixture, 0);
    this.#refit();
  }

  /** The seed of this episode's match. */
  get seed(): number {
    const { firstSeed, later } = this.progress;
    return later === 0 ? firstSeed : matchSeed(firstSeed, later);
  }

  get truncated(): boolean {
    return this.progress.steps >= this.#settings.maxSteps && !this.match.over;
  }

  /** Without a seed, it takes the next that follows from the last one given. */
  reset(seed?: number, opening: Opening = this.#settings.opening): void {
    const { match, progress } = this;
    if (seed === undefined) progress.later++;
    else Object.assign(progress, { firstSeed: checkSeed(seed), later: 0 });
    progress.steps = 0;
    progress.live = false;
    match.reset(this.seed, opening);
    this.#refit();
    if (this.#settings.opponent) this.#letPlay(this.#settings.opponent);
    if (match.over) throw new InputError('This episode was over before you had a decision to make.');
    this.#turnTo(match.side);
    progress.live = true;
  }

  /** Call this after copying or restoring the match. */
  resume({ firstSeed, later, steps, side, live }: Readonly<Progress>): void {
    Object.assign(this.progress, { firstSeed, later, steps, side, live });
    this.#refit();
  }

  step(action: Action): void {
    const { match, progress } = this;
    const { mode, opponent, shaping } = this.#settings;
    if (!progress.live) throw new Error('There is no episode in progress. Call reset() first.');
    const before = shaping ? potential(match.state, shaping) : 0;
    if (!isAction(action) || !match.tryApply(this.mirror[action], mode)) throw this.refusal(action);

    progress.steps++;
    progress.live = false;
    if (opponent) this.#letPlay(opponent);
    const { over } = match;
    if (!over && match.side !== progress.side) this.#turnTo(match.side);
    progress.live = !over && !this.truncated;
    this.homeReward = over && match.winner !== null ? forward(match.winner) : 0;
    if (shaping) this.homeReward += shaping.discount * potential(match.state, shaping) - before;
  }

  rewardFor(side: Side): number {
    // Subtracting from 0 never gives -0.
    return side === Side.Home ? this.homeReward : 0 - this.homeReward;
  }

  /** Says why an action is not legal. */
  refusal(action: Action): IllegalActionError {
    const legal = new Uint16Array(ACTION_COUNT);
    const listed = legal.subarray(0, this.writeLegalActions(legal, 0));
    return illegalAction(this.match.state, this.mirror[action], this.#settings.mode, listed, action);
  }

  /** The next is drawn over this one, so callers must be given a copy. */
  observe(): Uint8Array {
    this.match.reportChanges(this.#home, this.#away);
    return this.#observer.observe(this.match.state);
  }

  /** Writes them from `start` on, and returns how many there are. */
  writeLegalActions(actions: Uint16Array, start: number): number {
    const { items, length } = this.match.listActions(this.#withPaths);
    const mirror = this.#mirror;
    for (let index = 0; index < length; index++) actions[start + index] = mirror[items[index]];
    return length;
  }

  /** The mask must be all 0. */
  markLegalActions(mask: Uint8Array): void {
    const { items, length } = this.match.listActions(this.#withPaths);
    const mirror = this.#mirror;
    for (let index = 0; index < length; index++) mask[mirror[items[index]]] = 1;
  }

  /** Turns the match's actions into the deciding side's, and back. */
  get mirror(): Uint16Array {
    return this.#mirror;
  }

  #turnTo(side: Side): void {
    this.progress.side = side;
    this.#observer = side === Side.Home ? this.#home : this.#away;
    this.#mirror = this.#observer.outlook.actions;
  }

  #refit(): void {
    const { match } = this;
    const { state: s } = match;
    for (const observer of [this.#home, this.#away]) {
      const { side } = observer.outlook;
      observer.fit(s, s.fixture.league ? [...match.hand(side), ...cardsPlayed(s, side)] : undefined);
    }
    this.#turnTo(this.progress.side);
  }

  #letPlay(opponent: Coach): void {
    const { side } = this.#settings;
    const { match } = this;
    const view = match.view(otherSide(side));
    while (!match.over && match.side !== side) {
      const action = opponent.decide(view);
      if (match.tryApply(action, 'path')) continue;
      // Not an IllegalActionError, which tells the caller that nothing has changed and he may try again.
      const { message } = illegalAction(match.state, action, 'path', match.legalActions('path'));
      throw new InputError(`The opponent played illegally, in the match of seed ${this.seed}: ${message}`);
    }
  }
}
