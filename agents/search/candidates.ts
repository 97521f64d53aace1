/** The answers to a decision that are worth playing out. */
import { Act, declare, type Action } from '../../env/actions/action.ts';
import { lowestBit } from '../../env/bits.ts';
import { mayMove, mustBlock } from '../../env/rules/may-act.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, GRID_WIDTH, NOWHERE } from '../../env/square.ts';
import { NOTES_A_SIDE } from '../../env/state/layout.ts';
import { Decision, Flag, NOBODY, only, PlayerAction, playerOf, playersOf } from '../../env/state/terms.ts';
import type { Players } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { follow, NO_ACTION, offerSequels } from '../script/action.ts';
import { offerBallPlans } from '../script/ball.ts';
import { offerBlitzes, offerBlocks, standingFoes } from '../script/blocks.ts';
import { offerDodges, offerMoves } from '../script/moves.ts';
import { Note, notePlan } from '../script/notes.ts';
import type { Outlook } from '../script/outlook.ts';
import { Shortlist, type Plan } from '../script/plan.ts';
import { Candidate } from './candidate.ts';
import type { Lookahead } from './lookahead.ts';
import type { Moods } from './moods.ts';

/** How many plans are kept of the kind that the script has chosen, and of each other kind at a turning point. */
const BALL_PLANS = 10;
const BLITZES = 6;
const SEQUELS = 8;
const SQUARES = 4;
const FEW = 3;
/** Planners are asked for many more than are kept, since their best are often much alike. */
const LONG_LIST = 48;
/** Plans that the script thinks this bad, in its points, are still looked at: for the ball, and otherwise. */
const WORST_BALL_PLAN = -24;
const WORST_PLAN = -6;
/** Looking over squares stops when only this share of the budget is left. */
const KEPT_FOR_ROLLOUTS = 0.6;

/** The decisions in the course of an action at which every answer is tried. */
const CHOICES: ReadonlySet<Decision> = new Set([Decision.Reroll, Decision.BlockDie, Decision.Push, Decision.FollowUp]);

export function isSearched({ state, side, decision }: View): boolean {
  return state.active === side && (decision === Decision.Turn || decision === Decision.Action || CHOICES.has(decision));
}

export class Candidates {
  readonly #moods: Moods;
  readonly #lookahead: Lookahead;
  readonly #pool: Candidate[] = [];
  readonly #list = new Shortlist(LONG_LIST);
  /** The notes as they were before the script answered. */
  readonly #before = new Int16Array(NOTES_A_SIDE);
  #found: Candidate[] = [];

  constructor(moods: Moods, lookahead: Lookahead) {
    this.#moods = moods;
    this.#lookahead = lookahead;
  }

  /** The script's own answer comes first. The caller must then set the view's notes to those of the one it takes. */
  gather(view: View): readonly Candidate[] {
    const { notes, decision } = view;
    // Looking clears the notes of an earlier turn.
    const o = this.#moods.look(view);
    this.#before.set(notes);
    this.#found = [];
    const scripted = this.#moods.decide(view);
    this.#add(scripted, notes);
    if (decision === Decision.Turn) this.#addDeclarations(view, o, scripted);
    else if (decision === Decision.Action) this.#addSequels(o, scripted);
    else for (const action of view.legalActions()) this.#add(action, notes);
    return this.#found;
  }

  /** Leaves `notes` as the script's own answer left them. */
  #add(action: Action, notes: Int16Array): void {
    const found = this.#found;
    const repeats = (other: Candidate): boolean =>
      other.action === action && other.notes.every((note, at) => note === notes[at]);
    if (action !== NO_ACTION && !found.some(repeats)) {
      const candidate = (this.#pool[found.length] ??= new Candidate());
      candidate.action = action;
      candidate.notes.set(notes);
      found.push(candidate);
    }
    notes.set(found[0].notes);
  }

  #changed(o: Outlook, note: number): boolean {
    return o.notes[note] !== this.#before[note];
  }

  /** Many plans of the kind that the script has chosen, and where it turns to new business, a few of every kind. */
  #addDeclarations(view: View, o: Outlook, scripted: Action): void {
    const { s, notes, side } = o;
    // Wild Animals must act first, which the planners leave to the script.
    if ((o.ready & s.withSkill(Skill.WildAnimal)) !== 0) return;
    const ends = scripted === Act.EndTurn;
    const player = ends ? NOBODY : playerOf(side, notes[Note.Slot]);
    const action = ends ? PlayerAction.None : notes[Note.Action];
    const forBall = !ends && action !== PlayerAction.Blitz && (player === s.carrier || notes[Note.Square] === s.ball);
    const opening = (s.withFlag(Flag.Acted) & playersOf(side)) === 0 || this.#changed(o, Note.Ball);
    const turning = opening || ends || this.#changed(o, Note.Stage);
    const others = o.ready & ~only(s.carrier);

    if (turning) this.#addMoods(view);
    if (!o.theyHold && (turning || forBall)) {
      offerBallPlans(o, this.#list.clear(1, WORST_BALL_PLAN));
      this.#keep(o, forBall ? BALL_PLANS : FEW);
      if (forBall) this.#addSquares(o, o.unmarked(o.ready & only(s.carrier)));
    }
    if (turning || action === PlayerAction.Blitz) {
      offerBlitzes(o, o.ready, standingFoes(o), this.#list.clear(1, WORST_PLAN));
      this.#keep(o, action === PlayerAction.Blitz ? BLITZES : FEW);
    }
    if (turning || action === PlayerAction.Block) {
      offerBlocks(o, others, standingFoes(o), this.#list.clear(1, WORST_PLAN / 2));
      this.#keep(o, FEW);
    }
    if (turning && !opening) {
      offerDodges(o, others, this.#list.clear(1, WORST_PLAN));
      this.#keep(o, FEW);
    }
    if (action === PlayerAction.Move && !forBall && o.unmarked(only(player)) !== 0) {
      offerMoves(o, player, this.#list.clear(1, WORST_PLAN));
      this.#keep(o, SQUARES);
      this.#addSquares(o, only(player));
    } else if (turning && !opening) {
      this.#addSquares(o, o.unmarked(others) & o.noted(Note.Settled));
    }
    this.#add(Act.EndTurn, notes);
  }

  #addMoods(view: View): void {
    const { notes } = view;
    for (let mood = 0; mood < this.#moods.count; mood++) {
      if (mood === this.#before[Note.Mood]) continue;
      notes.set(this.#before);
      notes[Note.Mood] = mood;
      this.#add(this.#moods.decide(view), notes);
    }
  }

  /** Where the script has just had to think again in the middle of an action, so does the search. */
  #addSequels(o: Outlook, scripted: Action): void {
    const { s } = o;
    const givesUp = scripted === Act.EndAction && this.#before[Note.Target] !== NOWHERE;
    if (!givesUp && !this.#changed(o, Note.SquaresUsed)) return;
    offerSequels(o, this.#list.clear(1, 2 * WORST_PLAN));
    this.#keep(o, SEQUELS);
    if (mustBlock(s)) return;
    if (mayMove(s)) this.#addSquares(o, o.unmarked(only(s.actor)));
    this.#add(Act.EndAction, o.notes);
  }

  /** The safe squares that the evaluator likes best for these players, whatever the script thinks of them. */
  #addSquares(o: Outlook, players: Players): void {
    const { s } = o;
    const lookahead = this.#lookahead;
    const action = s.actor === NOBODY ? PlayerAction.Move : s.action;
    const list = this.#list.clear(1, -Infinity);
    for (let rest = players; rest !== 0; rest &= rest - 1) {
      const player = lowestBit(rest);
      const { safe } = o.routesOf(player);
      for (let row = 1; row <= s.pitch.height; row++) {
        for (let columns = safe.row(row); columns !== 0 && lookahead.budgetLeft > KEPT_FOR_ROLLOUTS;) {
          const column = o.foremost(columns);
          const square = row * GRID_WIDTH + column;
          columns ^= 1 << column;
          const value = square === s.ball && player !== s.carrier ? undefined : lookahead.glance(player, square);
          if (value !== undefined) list.offer(player, action, square, NOWHERE, value, 0);
        }
      }
    }
    this.#keep(o, SQUARES);
  }

  /** Adds up to `count` of the list's best plans. After the first few, it passes over those that are like a better one. */
  #keep(o: Outlook, count: number): void {
    const { s, notes } = o;
    const { plans, length } = this.#list;
    const kept: Plan[] = [];
    for (let index = 0; index < length && kept.length < count; index++) {
      const plan = plans[index];
      if (index >= count >> 1 && kept.some((other) => isAlike(plan, other))) continue;
      kept.push(plan);
      notePlan(s, notes, plan);
      this.#add(s.actor === NOBODY ? declare(plan.action, plan.player) : follow(o), notes);
    }
  }
}

function isAlike(plan: Plan, other: Plan): boolean {
  if (plan.player !== other.player || plan.action !== other.action || plan.target !== other.target) return false;
  return plan.target === NOWHERE ? distance(plan.square, other.square) <= 1 : plan.action !== PlayerAction.Blitz;
}
