/** The answers to a decision that are worth playing out. */
import { Act, declare, type Action } from '../../env/actions/action.ts';
import { mayMove, mustBlock } from '../../env/rules/may-act.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, NOWHERE } from '../../env/square.ts';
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
import { Candidate, UNRANKED } from './candidate.ts';
import type { Mood, Moods } from './moods.ts';

/** How wide a field of candidates is gathered. */
export interface Breadth {
  /** How many plans are kept of the kind that the script has chosen, */
  readonly ballPlans: number;
  readonly blitzes: number;
  readonly sequels: number;
  readonly squares: number;
  /** and of each other kind at a turning point. */
  readonly few: number;
  readonly dodges: number;
  /** Those in which the script is asked again at a turning point. */
  readonly moods: readonly Mood[];
  /** Offers more safe squares for these players than the script would. */
  offerSquares(o: Outlook, players: Players, list: Shortlist): void;
}

/** Planners are asked for many more than are kept, since their best are often much alike. */
const LONG_LIST = 48;
/** Plans that the script thinks this bad, in its points, are still looked at: for the ball, and otherwise. */
const WORST_BALL_PLAN = -24;
export const WORST_PLAN = -6;

/** The decisions in the course of an action at which every answer is tried. */
const CHOICES: ReadonlySet<Decision> = new Set([Decision.Reroll, Decision.BlockDie, Decision.Push, Decision.FollowUp]);

export function isSearched({ state, side, decision }: View): boolean {
  return state.active === side && (decision === Decision.Turn || decision === Decision.Action || CHOICES.has(decision));
}

export class Candidates {
  readonly #moods: Moods;
  readonly #breadth: Breadth;
  readonly #pool: Candidate[] = [];
  readonly #list = new Shortlist(LONG_LIST);
  /** The notes as they were before the script answered. */
  readonly #before = new Int16Array(NOTES_A_SIDE);
  /** And as they were for the plan last added. */
  readonly #noted = new Int16Array(NOTES_A_SIDE);
  #found: Candidate[] = [];

  constructor(moods: Moods, breadth: Breadth) {
    this.#moods = moods;
    this.#breadth = breadth;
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
      other.action === action && isSamePlan(other.notes, notes) && other.notes.every((note, at) => note === notes[at]);
    if (action !== NO_ACTION && !found.some(repeats)) {
      found.push((this.#pool[found.length] ??= new Candidate()).become({ action, notes }));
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
    const { ballPlans, blitzes, squares, few, dodges } = this.#breadth;

    if (turning) this.#addMoods(view);
    if (!o.theyHold && (turning || forBall)) {
      offerBallPlans(o, this.#list.clear(1, WORST_BALL_PLAN));
      this.#keep(o, forBall ? ballPlans : few);
      if (forBall) this.#addSquares(o, o.unmarked(o.ready & only(s.carrier)));
    }
    if (turning || action === PlayerAction.Blitz) {
      offerBlitzes(o, o.ready, standingFoes(o), this.#list.clear(1, WORST_PLAN));
      this.#keep(o, action === PlayerAction.Blitz ? blitzes : few);
    }
    if (turning || action === PlayerAction.Block) {
      offerBlocks(o, others, standingFoes(o), this.#list.clear(1, WORST_PLAN / 2));
      this.#keep(o, few);
    }
    if (turning && !opening && dodges > 0) {
      offerDodges(o, others, this.#list.clear(1, WORST_PLAN));
      this.#keep(o, dodges);
    }
    if (action === PlayerAction.Move && !forBall && o.unmarked(only(player)) !== 0) {
      offerMoves(o, player, this.#list.clear(1, WORST_PLAN));
      this.#keep(o, squares);
      this.#addSquares(o, only(player));
    } else if (turning && !opening) {
      this.#addSquares(o, o.unmarked(others) & o.noted(Note.Settled));
    }
    this.#add(Act.EndTurn, notes);
  }

  #addMoods(view: View): void {
    const { notes } = view;
    for (const mood of this.#breadth.moods) {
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
    this.#keep(o, this.#breadth.sequels);
    if (mustBlock(s)) return;
    if (mayMove(s)) this.#addSquares(o, o.unmarked(only(s.actor)));
    this.#add(Act.EndAction, o.notes);
  }

  #addSquares(o: Outlook, players: Players): void {
    this.#breadth.offerSquares(o, players, this.#list.clear(1, -Infinity));
    this.#keep(o, this.#breadth.squares);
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
      const action = s.actor === NOBODY ? declare(plan.action, plan.player) : follow(o);
      this.#noted.set(notes);
      this.#add(action, notes);
      this.#rank(action, index);
    }
  }

  /** The script's own answer, in any mood, may be the same plan as the list's. */
  #rank(action: Action, rank: number): void {
    const { plans } = this.#list;
    for (const candidate of this.#found) {
      if (candidate.rank !== UNRANKED || candidate.action !== action || !isSamePlan(candidate.notes, this.#noted))
        continue;
      candidate.rank = rank;
      candidate.points = plans[rank].value;
      candidate.topPoints = plans[0].value;
    }
  }
}

/** For two candidates with the same action. */
export function isSamePlan(notes: Int16Array, other: Int16Array): boolean {
  return notes[Note.Square] === other[Note.Square] && notes[Note.Target] === other[Note.Target];
}

function isAlike(plan: Plan, other: Plan): boolean {
  if (plan.player !== other.player || plan.action !== other.action || plan.target !== other.target) return false;
  return plan.target === NOWHERE ? distance(plan.square, other.square) <= 1 : plan.action !== PlayerAction.Blitz;
}
