/** Which actions a policy chooses among, and the row for each. */
import { Act, argumentOf, declared, isDeclaration, kindOf, squareOf, type Action } from '../../env/actions/action.ts';
import { chanceOf2D6, chanceOfD6 } from '../../env/dice/dice.ts';
import { approach } from '../../env/routes/path-actions.ts';
import { Routes } from '../../env/routes/routes.ts';
import { foulTarget } from '../../env/rules/foul.ts';
import { subjectOf } from '../../env/rules/question.ts';
import { measure } from '../../env/rules/ranges.ts';
import { hasTeamReroll } from '../../env/rules/rerolls.ts';
import { blockDice, blockerStrength, fellsBlocker, fellsTarget } from '../../env/rules/strength.ts';
import { catchTarget, passModifier, passTarget } from '../../env/rules/targets.ts';
import { neighbour, NOWHERE, type Square } from '../../env/square.ts';
import { Decision, NOBODY, PlayerAction, playerOf, sideOf, SLOTS } from '../../env/state/terms.ts';
import type { Face, Player } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { CandidateRow } from './candidate-row.ts';
import { Candidate, CANDIDATE_WIDTH } from './columns.ts';
import { describeDeclaration, describeReadyPlayer } from './declarations.ts';
import { inMoves } from './geometry.ts';

/** Kinds of action that one column describes. */
const PLAIN_KINDS: Partial<Record<Act, number>> = {
  [Act.EndTurn]: Candidate.Ends,
  [Act.EndAction]: Candidate.Ends,
  [Act.Accept]: Candidate.Accepts,
  [Act.Receive]: Candidate.Accepts,
  [Act.ProReroll]: Candidate.Accepts,
  [Act.SkillReroll]: Candidate.Accepts,
  [Act.Decline]: Candidate.Declines,
  [Act.Kick]: Candidate.Declines,
  [Act.TeamReroll]: Candidate.SpendsReroll,
  [Act.Throw]: Candidate.Throws,
  [Act.HailMary]: Candidate.Throws,
  [Act.ThrowTeammate]: Candidate.Throws,
};

const legalRow = new CandidateRow();
const routes = new Routes();
/** Each ready player's routes and row, so that his declarations share the work. */
const routesBySlot = Array.from({ length: SLOTS }, () => new Routes());
const playerRows = new Float32Array(SLOTS * CANDIDATE_WIDTH);

/**
 * Every legal path action is a candidate, with three exceptions that owe nothing to tactics: single steps and Leaps, which
 * `GoTo` covers; placing players one by one; and conceding.
 */
export function isCandidate(action: Action, decision: Decision): boolean {
  const kind = kindOf(action);
  if (kind === Act.Step || kind === Act.Leap) return decision !== Decision.Action;
  return kind !== Act.PlaceFreely && kind !== Act.Concede;
}

/** Fills a table of zeros with a row for each of `actions`, which must be candidates. */
export function describeCandidates(view: View, actions: Uint16Array, table: Float32Array): void {
  const { state: s, side, decision } = view;
  const row = legalRow;
  row.s = s;
  row.side = side;
  if (decision === Decision.Turn) describeReadyPlayers(row, actions);
  if (decision === Decision.Action) routes.plan(s, s.actor);

  row.table = table;
  for (let index = 0; index < actions.length; index++) {
    row.start = index * CANDIDATE_WIDTH;
    describeOption(row, actions[index], decision);
  }
}

function describeReadyPlayers(row: CandidateRow, actions: Uint16Array): void {
  let described = 0;
  row.table = playerRows.fill(0);
  for (const action of actions) {
    const slot = argumentOf(action);
    if (!isDeclaration(action) || (described & (1 << slot)) !== 0) continue;
    described |= 1 << slot;
    const player = playerOf(row.side, slot);
    row.start = slot * CANDIDATE_WIDTH;
    describeReadyPlayer(row, routesBySlot[slot].plan(row.s, player), player);
  }
}

/** Writes the row of one legal action. A path or a declaration needs the routes that `describeCandidates` plans. */
export function describeOption(row: CandidateRow, action: Action, decision: Decision): void {
  const { s, side } = row;
  const subject = subjectOf(s);
  const kind = kindOf(action);
  const argument = argumentOf(action);
  if (kind === Act.GoTo) return describePath(row, subject, squareOf(action));
  if (isDeclaration(action)) {
    row.table.set(playerRows.subarray(argument * CANDIDATE_WIDTH, (argument + 1) * CANDIDATE_WIDTH), row.start);
    return describeDeclaration(row, routesBySlot[argument], playerOf(side, argument), declared(action));
  }

  const from = subject === NOBODY ? NOWHERE : s.square(subject);
  const plain = PLAIN_KINDS[kind];
  if (plain !== undefined) {
    row.set(plain);
    // Stopping, or not following up, is a choice of square too.
    if (from !== NOWHERE && (decision === Decision.Action || decision === Decision.FollowUp)) row.square(from, subject);
    return;
  }

  switch (kind) {
    case Act.Step:
    case Act.Push:
      return row.square(neighbour(from, argument), subject);
    case Act.Block:
    case Act.Foul:
    case Act.HandOff:
    case Act.Gaze: {
      const doer = s.actor;
      return describeDeed(row, kind, doer, s.square(doer), s.playerAt(neighbour(s.square(doer), argument)));
    }
    case Act.Die:
      return describeFace(row, argument as Face, subject);
    case Act.Player:
      return describePlayer(row, playerOf(side, argument));
    case Act.Formation:
      return row.set(Math.min(Candidate.Formation0 + argument, Candidate.Formation3));
    case Act.Square:
      return describeTarget(row, squareOf(action), decision === Decision.KickTarget ? NOBODY : subject);
    default:
      return undefined;
  }
}

function describePath(row: CandidateRow, actor: Player, square: Square): void {
  const { s } = row;
  const other = s.playerAt(square);
  const spare = other !== NOBODY && s.action === PlayerAction.Blitz ? 1 : 0;
  const end = other === NOBODY ? square : approach(routes, other, s.action);
  const chance = routes.chance(end, spare);
  row.odds(chance, chance < 1 && hasTeamReroll(s, actor) ? routes.chance(end, spare, true) : chance);
  row.set(Candidate.Length, inMoves(routes.length(end, spare)));
  if (other === NOBODY) return row.square(square, actor);
  if (s.action === PlayerAction.Blitz) return describeDeed(row, Act.Block, actor, end, other);
  describeDeed(row, s.action === PlayerAction.Foul ? Act.Foul : Act.HandOff, actor, end, other);
}

/** What `doer` does to the player next to `from`. */
function describeDeed(row: CandidateRow, kind: Act, doer: Player, from: Square, other: Player): void {
  const { s } = row;
  if (kind === Act.HandOff) return describeReceiver(row, other);
  row.player(other);
  row.square(from, doer);
  if (kind === Act.Foul) {
    row.set(Candidate.Fouls);
    row.set(Candidate.FellsTarget, chanceOf2D6(foulTarget(s, doer, other)));
    return;
  }
  row.set(Candidate.Attacks);
  if (kind !== Act.Block) return;
  const charging = s.action === PlayerAction.Blitz && (s.hasMoved || from !== s.square(doer));
  row.block(doer, other, blockDice(s, doer, other, from, blockerStrength(s, doer, charging)));
  row.set(Candidate.MayHitCarrier, Number(other === s.carrier));
}

function describeReceiver(row: CandidateRow, receiver: Player): void {
  const { s } = row;
  const square = s.square(receiver);
  row.set(Candidate.GivesBall);
  row.set(Candidate.MayPickUp, chanceOfD6(catchTarget(s, receiver, square, true)));
  describePlayer(row, receiver);
  row.scoresFrom(square, receiver);
}

function describePlayer(row: CandidateRow, player: Player): void {
  row.player(player);
  if (row.s.square(player) !== NOWHERE) row.square(row.s.square(player), player);
}

/** A square that the ball, or a thrown player, is aimed at. */
function describeTarget(row: CandidateRow, square: Square, thrower: Player): void {
  const { s, side } = row;
  const receiver = s.playerAt(square);
  if (thrower === NOBODY || receiver === NOBODY || sideOf(receiver) !== side) return row.square(square, NOBODY);
  const from = s.square(thrower);
  describeReceiver(row, receiver);
  row.odds(chanceOfD6(passTarget(s, thrower, passModifier(s, thrower, from, measure(from, square)))));
}

function describeFace(row: CandidateRow, face: Face, subject: Player): void {
  const { s } = row;
  const target = s.target === NOBODY ? s.actor : s.target;
  const blocker = s.target === NOBODY ? subject : s.actor;
  row.set(Candidate.FellsTarget, Number(fellsTarget(s, face, blocker, target)));
  row.set(Candidate.FellsBlocker, Number(fellsBlocker(s, face, blocker)));
}
