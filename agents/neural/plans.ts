/** The script's shortlist as a policy's candidates, and the row for each. */
import { Act, isDeclaration, kindOf, type Action } from '../../env/actions/action.ts';
import { lowestBit } from '../../env/bits.ts';
import { chanceOf2D6 } from '../../env/dice/dice.ts';
import { approach } from '../../env/routes/path-actions.ts';
import { foulTarget } from '../../env/rules/foul.ts';
import { blockDice, blockerStrength } from '../../env/rules/strength.ts';
import { distance, NOWHERE, type Square } from '../../env/square.ts';
import { Decision, NOBODY, only, PlayerAction, playerOf, sideOf, type Player } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { offerMoves } from '../script/moves.ts';
import { Note } from '../script/notes.ts';
import type { Outlook } from '../script/outlook.ts';
import { UNRANKED, type Candidate as Proposal } from '../search/candidate.ts';
import { Candidates, isSamePlan, isSearched, WORST_PLAN, type Breadth } from '../search/candidates.ts';
import { Mood, Moods } from '../search/moods.ts';
import { BALANCED } from '../styles.ts';
import { CandidateRow } from './candidate-row.ts';
import { describeOption } from './candidates.ts';
import { Candidate, PLAN_WIDTH, PlanColumn } from './columns.ts';
import { isFolly, type Intent } from './follies.ts';
import { few, inMoves, squashed } from './geometry.ts';

/** A row costs far less than a rollout, so the field is wider than the search's. */
const BREADTH: Breadth = {
  ballPlans: 12,
  blitzes: 8,
  sequels: 10,
  squares: 10,
  few: 3,
  // Dodges and the other moods are seldom taken, and the time is better spent on rehearsals.
  dodges: 0,
  moods: [Mood.Usual, Mood.Hasty, Mood.Bold, Mood.Deep, Mood.Compact, Mood.Wary],
  offerSquares(o, players, list) {
    // A carrier's squares, and those of a player who is about to move, are among his plans already.
    const planned = only(o.s.carrier) | (o.s.actor === NOBODY ? only(playerOf(o.side, o.notes[Note.Slot])) : 0);
    list.clear(1, WORST_PLAN);
    for (let rest = players & ~planned; rest !== 0; rest &= rest - 1) offerMoves(o, lowestBit(rest), list);
  },
};
/** The script's points for a sizeable gain, and for a sizeable gap between two plans. */
const MANY_POINTS = 15;
const WIDE_GAP = 4;

export const MOODS: Moods = new Moods(BALANCED);
const candidates = new Candidates(MOODS, BREADTH);
const row = new CandidateRow();

/**
 * The plans to choose among, the script's own first, or its answer where it offers no choice. The list is overwritten by the
 * next call. Whoever takes a plan must set the view's notes to that plan's.
 */
export function shortlistFor(view: View): readonly Proposal[] | Action {
  // Looking ahead finds nothing to gain on the script's re-rolls and block dice.
  if (!isSearched(view) || view.decision === Decision.Reroll || view.decision === Decision.BlockDie) {
    return MOODS.decide(view);
  }
  const plans = withoutFollies(view, candidates.gather(view));
  return plans.length === 1 ? plans[0].action : plans;
}

/** Whatever the script itself would do stays, in any mood. */
function withoutFollies(view: View, plans: readonly Proposal[]): readonly Proposal[] {
  const o = MOODS.look(view);
  const [first] = plans;
  const advised = startsPlan(first.action, view.decision) ? intentOf(o, first.notes) : undefined;
  return plans.filter(
    ({ action, notes }) =>
      (action === first.action && isSamePlan(notes, first.notes)) ||
      !startsPlan(action, view.decision) ||
      !isFolly(o, intentOf(o, notes), advised),
  );
}

function intentOf(o: Outlook, notes: Int16Array): Intent {
  const { s } = o;
  const player = s.actor === NOBODY ? playerOf(o.side, notes[Note.Slot]) : s.actor;
  const action = notes[Note.Action] as PlayerAction;
  // It may name no square, or that of the player whom he is to blitz.
  const there = s.playerAt(notes[Note.Square]);
  const charges = action === PlayerAction.Blitz && there !== NOBODY && sideOf(there) !== o.side;
  const square = charges ? approach(o.routesOf(player), there, action) : notes[Note.Square];
  return { player, action, square: square === NOWHERE ? s.square(player) : square, target: notes[Note.Target] };
}

/** Fills a table of zeros with a row for each of the list. */
export function describePlans(view: View, options: readonly Proposal[], table: Float32Array): void {
  const o = MOODS.look(view);
  const { decision } = view;
  row.s = o.s;
  row.side = o.side;
  row.table = table;
  for (let index = 0; index < options.length; index++) {
    const { action, notes } = options[index];
    row.start = index * PLAN_WIDTH;
    describeAdvice(options[index], options[0]);
    if (startsPlan(action, decision)) describePlan(o, intentOf(o, notes));
    else describeOption(row, action, decision);
  }
}

function startsPlan(action: Action, decision: Decision): boolean {
  return isDeclaration(action) || (decision === Decision.Action && kindOf(action) !== Act.EndAction);
}

function describeAdvice(option: Proposal, advised: Proposal): void {
  const { action, notes, rank, points, topPoints } = option;
  row.set(PlanColumn.Advised, Number(option === advised));
  row.set(PlanColumn.SameAction, Number(action === advised.action));
  row.set(PlanColumn.AsAdvised, Number(action === advised.action && isSamePlan(notes, advised.notes)));
  row.set(PlanColumn.NewMood, Number(notes[Note.Mood] !== advised.notes[Note.Mood]));
  if (notes[Note.Mood] > 0) row.set(PlanColumn.Mood1 + notes[Note.Mood] - 1);
  if (rank === UNRANKED) return;
  row.set(PlanColumn.Ranked);
  row.set(PlanColumn.Rank, few(rank / 2));
  row.set(PlanColumn.Points, squashed(points / MANY_POINTS));
  row.set(PlanColumn.Regret, squashed((topPoints - points) / WIDE_GAP));
}

/** The plan's odds are left to its rehearsal, since finding them takes longer than all the rest of the row. */
function describePlan(o: Outlook, { player, action, square, target }: Intent): void {
  const { s } = o;
  const other = s.playerAt(target);
  const hits = other !== NOBODY && sideOf(other) !== o.side;
  const spare = Number(hits && action === PlayerAction.Blitz);
  const isSafe = square === s.square(player) || (square !== s.ball && o.routesOf(player).isSafe(square, spare));
  row.set(Candidate.DeclaresMove + action);
  row.set(Candidate.Length, inMoves(distance(s.square(player), square)));
  row.set(Candidate.Risk, Number(!isSafe));
  row.player(player);
  if (hits) describeHit(o, action, player, square, other);
  if (square === s.ball && s.carrier === NOBODY) row.set(Candidate.MayPickUp);
  if (hits || player !== s.carrier || other === NOBODY || other === player) return row.square(square, player);
  // For a pass or a hand-off, the square is the receiver's.
  row.set(Candidate.GivesBall);
  row.square(s.square(other), other);
  row.scoresFrom(s.square(other), other);
}

function describeHit({ s }: Outlook, action: PlayerAction, player: Player, from: Square, target: Player): void {
  if (action === PlayerAction.Foul) {
    row.set(Candidate.Fouls);
    return row.set(Candidate.FellsTarget, chanceOf2D6(foulTarget(s, player, target)));
  }
  const charging = action === PlayerAction.Blitz && from !== s.square(player);
  row.set(Candidate.Attacks);
  row.set(Candidate.MayHitCarrier, Number(target === s.carrier));
  row.block(player, target, blockDice(s, player, target, from, blockerStrength(s, player, charging)));
}
