import { ActionList } from './actions/action-list.ts';
import { Act, squareOf, type Action, type ActionMode } from './actions/action.ts';
import { isAction, mirrorAction } from './actions/kinds.ts';
import { illegalAction } from './actions/why-not.ts';
import type { Card } from './cards/cards.ts';
import { redeal } from './cards/decks.ts';
import { withHands, type HandsSource } from './cards/hands.ts';
import type { Dice } from './dice/dice.ts';
import { SeededDice } from './dice/seeded.ts';
import { checkSeed, freshSeed, hash, mix, Stream } from './dice/seeds.ts';
import { fixtureOf, MATCH_SETTINGS, type Fixture, type MatchSettings } from './fixture.ts';
import { checkKeys } from './input/check-keys.ts';
import { InputError, quoted } from './input/input-error.ts';
import { cardsPlayed } from './league-match/result.ts';
import type { Opening } from './opening.ts';
import { beginPath, offerPaths } from './routes/path-actions.ts';
import { beginMatch, beginSingleDrive } from './rules/halves.ts';
import { advance, choose, decisionOf, listOptions } from './rules/run.ts';
import { fromSnapshot, toSnapshot } from './snapshot.ts';
import { State, type Changes, type Listener, type StateView } from './state/state.ts';
import { Decision, otherSide, Phase, Side } from './state/terms.ts';
import { MatchView, type View } from './view.ts';

export interface MatchOptions extends MatchSettings {
  /** Random by default. */
  readonly seed?: number;
  /** The cards for this one league match. Without them, and at each `reset`, it deals its own. */
  readonly hands?: HandsSource;
}

export type { Opening };

/** How far the list of legal actions has been brought up to date. */
const Listed = { Nothing: 0, SquareActions: 1, PathActions: 2 } as const;

function checkSide(side: Side): Side {
  if (side === Side.Home || side === Side.Away) return side;
  throw new InputError(`A side is Side.Home (0) or Side.Away (1), not ${quoted(side)}.`);
}

function hasPaths(mode: ActionMode): boolean {
  if (mode === 'square') return false;
  if (mode === 'path') return true;
  throw new InputError(`The mode must be "square" or "path", not ${quoted(mode)}.`);
}

function addChanges(all: Changes, more: Changes): void {
  all.touched |= more.touched;
  all.touchedFlags |= more.touchedFlags;
  if (more.touchedTracks) all.touchedTracks = true;
}

/** The bare engine. It always stands at a decision with at least two legal actions, or at the end of the match. */
export class Match {
  /** The position, without the dice. It is live: the same object shows each new position. */
  readonly state: StateView;
  readonly #s: State;
  readonly #readable: State;
  readonly #dice = new SeededDice(0);
  readonly #options = new ActionList();
  #optionsAndPaths: ActionList | undefined = undefined;
  #listed: number = Listed.Nothing;
  #coachKey = 0;
  readonly #views: (View | undefined)[] = [undefined, undefined];

  constructor(options: MatchOptions);
  constructor(fixture: Fixture, seed?: number);
  constructor(source: MatchOptions | Fixture, seed?: number) {
    const isFixture = typeof source === 'object' && source !== null && 'lineups' in source;
    if (!isFixture) checkKeys('Match', source, [...MATCH_SETTINGS, 'seed', 'hands']);
    this.#s = new State(isFixture ? source : fixtureOf(source));
    this.#s.dice = this.#dice;
    this.state = this.#readable = new State(this.#s.fixture, this.#s.bytes.buffer);
    if (isFixture) this.reset(seed);
    else this.reset(source.seed, source.hands === undefined ? undefined : withHands(this.fixture, source.hands));
  }

  get fixture(): Fixture {
    return this.#s.fixture;
  }

  get over(): boolean {
    return this.#s.depth === 0;
  }

  /** The side that decides next, which need not be the side whose turn it is. */
  get side(): Side {
    return this.over ? this.#s.active : this.#s.decider;
  }

  get decision(): Decision {
    return decisionOf(this.#s);
  }

  /** Null until the match is over, and after a draw. */
  get winner(): Side | null {
    return this.#s.winner;
  }

  score(side: Side): number {
    return this.#s.score(checkSide(side));
  }

  /** The cards that the side has yet to play. Only the match's owner sees both hands. */
  hand(side: Side): Card[] {
    return this.#s.hands[checkSide(side)].filter((card) => !this.#s.hasPlayed(side, card));
  }

  /** Starts again. With an opening, the match takes on its fixture. */
  reset(seed: number = freshSeed(), opening?: Opening): this {
    const s = this.#s;
    this.reseed(seed);
    if (opening) s.fixture = this.#readable.fixture = opening.fixture;
    s.clear();
    if (opening) opening.begin(s);
    else beginMatch(s);
    this.#advance();
    return this;
  }

  /** Starts a match that ends with its first drive. */
  resetToDrive(seed: number, receiver: Side): this {
    if (this.fixture.league) throw new InputError('A league match is played whole, so it cannot be a single drive.');
    return this.reset(seed, { fixture: this.fixture, begin: (s) => beginSingleDrive(s, receiver) });
  }

  /** Changes the dice still to come, and the coaches' random numbers. */
  reseed(seed: number): this {
    this.#dice.reseed(checkSeed(seed));
    this.#coachKey = hash(seed, Stream.Coaches);
    return this;
  }

  /** For tests and tools: rolls other dice, or reports to a listener. Clones do neither. */
  rig({ dice, listener }: { readonly dice?: Dice; readonly listener?: Listener }): this {
    this.#s.dice = dice ?? this.#dice;
    this.#s.listener = listener;
    return this;
  }

  /** The array is the match's own: it is overwritten after the next action, and must not be changed. */
  legalActions(mode: ActionMode = 'square'): Uint16Array {
    return this.listActions(hasPaths(mode)).actions;
  }

  /** For `Env`: the same, as the list itself. */
  listActions(withPaths: boolean): Readonly<Pick<ActionList, 'length' | 'items' | 'actions'>> {
    if (this.#listed === Listed.Nothing) this.#list();
    return withPaths && this.decision === Decision.Action ? this.#listPaths() : this.#options;
  }

  /** Throws `IllegalActionError`, and changes nothing, unless the action is one of `legalActions(mode)`. */
  apply(action: Action, mode: ActionMode = 'square'): void {
    if (this.tryApply(action, mode)) return;
    throw illegalAction(this.state, action, mode, this.legalActions(mode));
  }

  /** The same, but returns false for an illegal action. */
  tryApply(action: Action, mode: ActionMode = 'square'): boolean {
    if (this.#listed === Listed.Nothing) this.#list();
    if (this.#options.includes(action)) choose(this.#s, action);
    else if (!hasPaths(mode) || !this.#beginPath(action)) return false;
    this.#advance();
    return true;
  }

  /** The active coach's time has run out. What he had begun is played out with no re-rolls or skills, and his turn ends. */
  timeOut(): void {
    const s = this.#s;
    if (s.phase !== Phase.Turn) return;
    s.turnOver = true;
    this.#advance();
    // He declines if he may, and otherwise plays the lowest-numbered action as his own end sees it, so both ends fare alike.
    const asSeen = (action: Action): Action => (s.active === Side.Home ? action : mirrorAction(action, s.pitch));
    while (s.turnOver && s.decider === s.active) {
      const lowest = asSeen(Math.min(...this.#options.actions.map(asSeen)));
      this.apply(this.#options.includes(Act.Decline) ? Act.Decline : lowest);
    }
  }

  /** For `Env`: adds what actions have changed since the last call to both sides' lists of what to draw again. */
  reportChanges(home: Changes, away: Changes): void {
    const s = this.#s;
    addChanges(home, s);
    addChanges(away, s);
    s.touched = s.touchedFlags = 0;
    s.touchedTracks = false;
  }

  view(side: Side): View {
    return (this.#views[side] ??= new MatchView(this, checkSide(side), {
      notes: this.#s.notesOf(side),
      random: (count) => this.#draw(side, count),
      hideCards: (fork) => fork.#redealAgainst(side),
    }));
  }

  /** A copy that rolls the same dice. */
  clone(): Match {
    return new Match(this.fixture, 0).copyFrom(this);
  }

  /** Becomes a copy of another match, dice included, without making a new one. */
  copyFrom(other: Match): this {
    this.#s.copyFrom(other.#s);
    this.#readable.fixture = other.#s.fixture;
    this.#dice.copyFrom(other.#dice);
    this.#coachKey = other.#coachKey;
    this.#listed = Listed.Nothing;
    return this;
  }

  /** Bytes for `restore`, in this or another process, on a match with the same settings and version of Tacklezone. */
  save(): Uint8Array {
    return toSnapshot(this.#s, this.#dice.save(), this.#coachKey);
  }

  restore(snapshot: Uint8Array): this {
    const { bytes, hands, dice, coachKey } = fromSnapshot(snapshot, this.fixture);
    this.#s.setHands(hands);
    this.#s.bytes.set(bytes);
    this.#dice.restore(dice);
    this.#coachKey = coachKey;
    this.#listed = Listed.Nothing;
    return this;
  }

  #advance(): void {
    advance(this.#s, this.#options);
    // A card that was offered and kept must leave no trace for the other coach to find.
    if (this.#s.fixture.league) this.#s.clearPoppedFrames();
    this.#listed = Listed.SquareActions;
  }

  #redealAgainst(side: Side): void {
    const s = this.#s;
    if (s.cardsLeft(otherSide(side)) === 0) return;
    s.setHands(redeal(s.hands, side, cardsPlayed(s, otherSide(side)), this.#dice));
    // If the other coach was being offered a card, he may no longer hold it.
    this.#advance();
  }

  #list(): void {
    listOptions(this.#s, this.#options);
    this.#listed = Listed.SquareActions;
  }

  #listPaths(): ActionList {
    const list = (this.#optionsAndPaths ??= new ActionList());
    if (this.#listed !== Listed.PathActions) {
      listOptions(this.#readable, list);
      offerPaths(this.#readable, list);
      this.#listed = Listed.PathActions;
    }
    return list;
  }

  #beginPath(action: Action): boolean {
    if (!isAction(action) || action < Act.GoTo || this.decision !== Decision.Action) return false;
    return beginPath(this.#s, this.#readable, squareOf(action));
  }

  #draw(side: Side, count: number): number {
    const bits = mix(mix(2 * this.#s.addDraw(side) + side) ^ this.#coachKey);
    return Math.floor(((bits >>> 0) * count) / 2 ** 32);
  }
}
