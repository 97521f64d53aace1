/** A match in play. The server holds it, dice and clock included, so a page may come and go. */
import { addAbortListener } from 'node:events';
import { SEARCH } from '../../agents/search/search.ts';
import type { Action } from '../../env/actions/action.ts';
import type { Match } from '../../env/match.ts';
import { Phase } from '../../env/state/terms.ts';
import { thoughtOf } from '../../env/story/choices.ts';
import { withoutThoughts, type Story, type Thought } from '../../env/story/story.ts';
import type { News, Order } from '../../viewer/play/protocol.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import type { Runner } from '../matches/runner.ts';
import type { Session } from '../runs/study.ts';
import { TurnClock } from './clock.ts';
import type { Answer } from './decide.ts';
import type { PlayJob } from './job.ts';
import { Journal } from './journal.ts';

const ADVISER: CoachSpec = { kind: 'built-in', name: SEARCH.name };

type Watcher = (news: News) => void;

export class LiveMatch {
  readonly match: Match;
  readonly #job: PlayJob;
  readonly #runner: Runner;
  readonly #journal: Journal;
  readonly #clock: TurnClock;
  /** With how many moments each has been sent. */
  readonly #watchers = new Map<Watcher, number>();
  /** Ends the wait for a person, with his actions or with none. It is set only during that wait. */
  #answer: ((actions: readonly Action[]) => void) | undefined;
  #saved: string | undefined;

  constructor(job: PlayJob, { folder, seed, runner }: Session, clockIsOn: boolean) {
    this.#job = job;
    this.#runner = runner;
    this.#journal = new Journal(folder, job, seed);
    this.#clock = new TurnClock(clockIsOn, () => this.#answer?.([]));
    this.match = this.#journal.narrator.match;
  }

  get story(): Story {
    return this.#journal.story;
  }

  /** Tells the watcher all that has happened, and then each thing as it happens, until it is disposed of. */
  watch(watcher: Watcher): Disposable {
    this.#tell(watcher, 0);
    return {
      [Symbol.dispose]: () => {
        this.#watchers.delete(watcher);
        if (this.#watchers.size === 0 && this.#answer) this.#clock.stop();
      },
    };
  }

  async playOut(signal: AbortSignal): Promise<void> {
    const { match } = this;
    using _stopping = addAbortListener(signal, () => this.#answer?.([]));
    while (!match.over) {
      signal.throwIfAborted();
      this.#clock.follow(match.state);
      const coach = this.#job.coaches[match.side];
      if (this.#isTimed && this.#clock.isOut) this.#journal.add({ action: 'timeout' });
      else await (coach ? this.#letCoachMove(coach) : this.#letPersonMove());
    }
  }

  /** Says that the match is over, and where its replay lies. */
  finish(saved: string): void {
    this.#saved = saved;
    this.#broadcast();
  }

  /** An order for a decision that has passed does nothing. */
  async obey(order: Order): Promise<Thought | undefined> {
    if (order.kind === 'clock') {
      this.#clock.switchTo(order.on);
      this.#broadcast();
    } else if (this.#answer && order.at === this.#journal.length) {
      if (order.kind === 'hint') return this.#hint();
      if (order.kind === 'act') this.#answer(order.actions);
      else if (this.#isTimed && this.#watchers.size > 0) this.#startClock();
    }
    return undefined;
  }

  /** The clock binds people and users' modules, in their own turns. */
  get #isTimed(): boolean {
    const { side, state } = this.match;
    const kind = this.#job.coaches[side]?.kind;
    return state.phase === Phase.Turn && side === state.active && (kind === undefined || kind === 'module');
  }

  #startClock(): void {
    this.#clock.start();
    this.#broadcast();
  }

  async #letCoachMove(coach: CoachSpec): Promise<void> {
    if (this.#isTimed) this.#clock.start();
    this.#broadcast();
    const { action, weighing, snapshot } = await this.#ask(coach).finally(() => this.#clock.stop());
    if (this.#isTimed && this.#clock.isOut) return;
    this.match.restore(Uint8Array.fromBase64(snapshot));
    this.#journal.add({ action, weighing });
  }

  async #letPersonMove(): Promise<void> {
    const { match } = this;
    const { side } = match;
    const { promise, resolve } = Promise.withResolvers<readonly Action[]>();
    this.#answer = resolve;
    this.#journal.narrator.endWalk();
    this.#broadcast();
    const actions = await promise;
    this.#answer = undefined;
    this.#clock.stop();
    for (const action of actions) {
      if (match.side !== side || !match.legalActions('path').includes(action)) break;
      this.#journal.add({ action });
    }
  }

  async #hint(): Promise<Thought | undefined> {
    const asked = this.match.clone();
    const { action, weighing = { unit: '', options: [{ action, score: 0 }] } } = await this.#ask(ADVISER);
    return thoughtOf(asked, weighing);
  }

  #ask(coach: CoachSpec): Promise<Answer> {
    return this.#runner.run('decide', { settings: this.#job.settings, coach, snapshot: this.match.save().toBase64() });
  }

  #broadcast(): void {
    for (const [watcher, sent] of this.#watchers) this.#tell(watcher, sent);
  }

  #tell(watcher: Watcher, sent: number): void {
    const { narrator, programme, length } = this.#journal;
    const { side } = this.match;
    this.#watchers.set(watcher, narrator.moments.length);
    watcher({
      billing: sent === 0 ? { programme, settings: this.#job.settings } : undefined,
      // What a coach weighed would give away his plans, so it is kept for the replay.
      moments: withoutThoughts(narrator.moments.slice(sent)),
      at: length,
      decider: side,
      position: this.#answer && this.match.view(side).fork(0).save().toBase64(),
      clock: this.#clock.face,
      saved: this.#saved,
    });
  }
}
