/** What holds of every position at which a match stops. This runs after each step, so it is quick. */
import { countBits, hasBit, lowestBit } from '../bits.ts';
import { Card } from '../cards/cards.ts';
import { Roll } from '../dice/dice.ts';
import { cardInQuestion } from '../league-match/question.ts';
import { Service } from '../league-match/terms.ts';
import type { Match } from '../match.ts';
import { sideAhead } from '../rules/finish.ts';
import { squaresLeft } from '../rules/movement.ts';
import { rollInQuestion, subjectOf } from '../rules/question.ts';
import { bitInRow, distance, GRID_ROWS, GRID_SQUARES, NOWHERE, rowOf, xOf } from '../square.ts';
import { FRAME_SHORTS, LONGEST_PATH, MOST_FRAMES, Short, STATUSES } from '../state/layout.ts';
import type { StateView } from '../state/state.ts';
import { Tally } from '../state/tallies.ts';
import { Ball, Decision, Flag, NOBODY, otherSide, Phase, PLAYERS, Side, sideAgainst, sideOf } from '../state/terms.ts';
import { isLeagueDecision, slotOf, Status, TURNS_IN_A_HALF, type Player } from '../state/terms.ts';
import { must } from './broken.ts';
import { checkLeaguePosition } from './league.ts';

/** Where the last frame of the stack lies. Popped frames leave their bytes behind, so zeros show that it was never used. */
const LAST_FRAME = 2 * (Short.frames + (MOST_FRAMES - 1) * FRAME_SHORTS);

const occupiedRows = new Int32Array(GRID_ROWS);
const zoneRows = new Int32Array(2 * GRID_ROWS);

export function checkPosition(match: Match): void {
  const s = match.state;
  const { decision } = match;
  checkPlayers(s);
  checkRows(s);
  checkBall(s);
  checkCounters(s, Side.Home);
  checkCounters(s, Side.Away);
  checkStack(s);
  if (s.fixture.league) checkLeaguePosition(match);
  else must(!isLeagueDecision(decision), 'a single match has no cards or staff');
  if (match.over) return checkEnd(match);

  must(decision !== Decision.None && s.phase !== Phase.Over, 'a live match stands at a decision');
  must(match.legalActions().length >= 2, 'a live match has at least two legal actions');
  must(match.side === rightfulDecider(s, decision), 'the coach who decides is the one whom the rules name');
  if (decision === Decision.Turn || decision === Decision.Action) checkCalm(s, decision);
  else if (decision === Decision.BlockDie || rollInQuestion(s) === Roll.Block) checkBlock(s);
}

/** Also notes the rows that the players fill, for `checkRows`. */
function checkPlayers(s: StateView): void {
  let members = 0;
  for (let status = Status.Reserve as number; status < STATUSES; status++) {
    must((members & s.withStatus(status as Status)) === 0, 'a player has one status');
    members |= s.withStatus(status as Status);
  }
  const dazed = s.withFlag(Flag.Gazed) | s.withFlag(Flag.Distracted);
  must(s.zoned === (s.withStatus(Status.Standing) & ~dazed), 'those who stand, and are not dazed, have tackle zones');

  for (let row = 0; row < GRID_ROWS; row++) occupiedRows[row] = zoneRows[row] = zoneRows[GRID_ROWS + row] = 0;
  const onPitch = s.onPitch(Side.Home) | s.onPitch(Side.Away);
  for (let rest = members; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const square = s.square(player);
    must(hasBit(s.withStatus(s.status(player)), player), "a player's status agrees with the sets of players");
    if (!hasBit(onPitch, player)) {
      must(square === NOWHERE, 'a player in the dugout has no square');
      continue;
    }
    must(s.isOnPitch(square) && s.playerAt(square) === player, 'a player on the pitch is on the board, in his square');
    occupiedRows[rowOf(square)] |= bitInRow(square);
    if (s.hasZone(player)) zoneRows[sideOf(player) * GRID_ROWS + rowOf(square)] |= bitInRow(square);
  }
}

function checkRows(s: StateView): void {
  const { width, height } = s.pitch;
  const wholeRow = ((1 << width) - 1) << 1;
  let wrongEmpties = 0;
  let wrongZones = 0;
  for (let row = 0; row < GRID_ROWS; row++) {
    wrongEmpties |= s.emptyRow(row) ^ occupiedRows[row] ^ (row >= 1 && row <= height ? wholeRow : 0);
    wrongZones |= (s.zoneRow(Side.Home, row) ^ zoneRows[row]) | (s.zoneRow(Side.Away, row) ^ zoneRows[GRID_ROWS + row]);
  }
  must(wrongEmpties === 0, 'the masks of empty squares agree with the players');
  must(wrongZones === 0, 'the masks of tackle zones agree with the players');
}

function checkBall(s: StateView): void {
  const { ball, ballState, carrier } = s;
  must(ballState === Ball.Out ? ball === NOWHERE : s.isOnPitch(ball), 'the ball has a square just when it is in play');
  must((ballState === Ball.Carried) === (carrier !== NOBODY), 'the ball has a carrier just when it is carried');
  if (carrier === NOBODY) return;
  must(s.isStanding(carrier) && s.square(carrier) === ball, "the carrier stands in the ball's square");
}

function checkCounters(s: StateView, side: Side): void {
  must(s.turn(side) >= 0 && s.turn(side) <= TURNS_IN_A_HALF, 'a turn marker is on its track');
  must(s.rerolls(side) >= 0 && s.leaderRerolls(side) >= 0, 'no re-roll is spent that the side lacks');
  must(countBits(s.onPitch(side)) <= s.pitch.size, 'a side has no more players on than the pitch allows');
  must(s.score(side) >= s.tally(side, Tally.Touchdowns), 'each touchdown is a point');
}

function checkStack(s: StateView): void {
  let leftovers = 0;
  for (let byte = 0; byte < 2 * FRAME_SHORTS; byte++) leftovers |= s.bytes[LAST_FRAME + byte];
  must(s.depth >= 0 && s.depth < MOST_FRAMES && leftovers === 0, 'the stack never reaches its last frame');
  must(s.pathLength >= 0 && s.pathLength <= LONGEST_PATH, 'the path stays in bounds');
}

function checkEnd(match: Match): void {
  const s = match.state;
  must(s.phase === Phase.Over && match.legalActions().length === 0, 'a finished match has no legal action');
  const coinDecided = s.fixture.overtime && sideAhead(s) === null;
  must(coinDecided ? s.winner !== null : s.winner === sideAhead(s), 'the side with more points wins');
}

function rightfulDecider(s: StateView, decision: Decision): Side {
  switch (decision) {
    case Decision.Turn:
    case Decision.Action:
    case Decision.Push:
    case Decision.FollowUp:
    case Decision.MultipleBlock:
    case Decision.PilingOn:
    case Decision.FrenzyGoForIt:
      return s.active;
    case Decision.KickTarget:
    case Decision.HalveKick:
      return s.kicker;
    case Decision.Touchback:
    case Decision.QuickSnapPlayer:
      return otherSide(s.kicker);
    case Decision.Interceptor:
    case Decision.PassBlocker:
    case Decision.DivingTackle:
    case Decision.Shadowing:
    case Decision.RaiseDead:
      return sideAgainst(subjectOf(s));
    case Decision.CardTarget:
      return s.hasPlayed(s.decider, cardInQuestion(s)!) ? s.decider : otherSide(s.decider);
    case Decision.PayStaff:
      return s.hasPlayed(Side.Home, Card.BetterOffer) ? Side.Away : Side.Home;
    // Dice, cards or the order of set-up name these coaches, and the position does not record it.
    case Decision.PlayCard:
    case Decision.SpellTarget:
    case Decision.Toss:
    case Decision.SetUp:
    case Decision.PlacePlayer:
    case Decision.BlockDie:
      return s.decider;
    default:
      return sideOf(subjectOf(s));
  }
}

function facesBlocker(s: StateView, target: Player): boolean {
  return s.isStanding(target) && distance(s.square(s.actor), s.square(target)) === 1;
}

function checkBlock(s: StateView): void {
  const inContact = facesBlocker(s, s.target) && (s.secondTarget === NOBODY || facesBlocker(s, s.secondTarget));
  must(s.isStanding(s.actor) && inContact, 'block dice are rolled between standing players who are adjacent');
}

/** Between the moves of a turn, nothing is left half done. */
function checkCalm(s: StateView, decision: Decision): void {
  must(s.phase === Phase.Turn && !s.turnOver, 'a turn goes on only until a turnover');
  must(s.rerollsThisTurn <= (s.rules.rerollsPerTurn ?? Infinity), "the ruleset's limit on re-rolls is kept");
  if (s.ballState === Ball.Carried) {
    must(xOf(s.ball) !== s.scoringColumn(sideOf(s.carrier)), 'a carrier in the end zone has scored');
  } else {
    const resting = s.ballState === Ball.Resting && s.isEmpty(s.ball);
    must(resting || s.ballState === Ball.InAir, 'a ball that nobody holds rests in an empty square');
  }
  const marks = s.withFlag(Flag.InChain) | s.withFlag(Flag.InCrowd) | s.withFlag(Flag.PassBlocked);
  const busy = marks | s.withFlag(Flag.Frenzied) | s.withFlag(Flag.Deploying) | s.withStatus(Status.Airborne);
  must(
    busy === 0 && s.target === NOBODY && s.passTarget === NOWHERE && s.pathLength === 0,
    'no rule is left half done',
  );

  if (decision === Decision.Turn) return must(s.actor === NOBODY, 'nobody is acting between actions');
  must(sideOf(s.actor) === s.active && s.isStanding(s.actor), 'the actor is a standing player of the active side');
  must(squaresLeft(s) >= 0, 'the actor keeps within his movement');
}

/** The rest of the board's and the players' agreement, which takes a look at every square. */
export function checkWholeBoard(s: StateView): void {
  for (let square = 0; square < GRID_SQUARES; square++) {
    const player = s.playerAt(square);
    must(player === NOBODY || (square !== NOWHERE && s.square(player) === square), 'the board shows a player once');
  }
  for (let player = 0; player < PLAYERS; player++) {
    const side = sideOf(player);
    const unraised = s.hasService(side, Service.Necromancer) ? 1 : 0;
    const listed = slotOf(player) < s.fixture.lineups[side].players.length - unraised;
    must(listed === (s.status(player) !== Status.Absent), 'the players are those of the line-ups');
  }
}
