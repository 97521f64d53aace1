/** Where a player without the ball should stand: escorting it, running for a pass, or defending. */
import { countBits, lowestBit } from '../../env/bits.ts';
import { diceFor } from '../../env/rules/strength.ts';
import { leapTarget } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, DX, DY, GRID_ROWS, neighbour, NOWHERE, rowOf, squareAt, yOf } from '../../env/square.ts';
import type { Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { Ball, forward, only, Status, type Player, type Players } from '../../env/state/terms.ts';
import { BlockOdds } from './block-odds.ts';
import { Field } from './field.ts';
import { Note } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { isInRange } from './prospects.ts';
import { awake, movementOf } from './raid.ts';
import { fallCost } from './worth.ts';

/** How many rows to each side of the ball a screen is worth extending. */
const SCREEN_WIDTH = 8;
/** How far ahead of the ball a receiver is still an easy throw away, after the thrower's move. */
const THROWING_DISTANCE = 9;
/** How much more a place in the cage is worth on the flank where the opponents are. */
const LEANING = 0.2;

const field = new Field();
const odds = new BlockOdds();
const guarded = new Int32Array(GRID_ROWS + 1);

/** Draws players to the column that is `toGo` from the end zone we attack, and to the ball's row. */
function drawTo(o: Outlook, toGo: number, centre: Square, pull: number, width: number): void {
  const { s, weights } = o;
  const { height } = s.pitch;
  const line = Math.min(s.pitch.width - 2, Math.max(1, toGo));
  for (let x = 0; x < s.pitch.width; x++) field.columns[x + 1] = -pull * Math.abs(o.toGo(squareAt(x, 0)) - line);
  for (let row = 1; row <= height; row++) field.rows[row] = -width * Math.abs(row - rowOf(centre));
  field.rows[1] -= weights.sideline;
  field.rows[height] -= weights.sideline;
  field.rows[2] -= weights.nextToSideline;
  field.rows[height - 1] -= weights.nextToSideline;
}

/** Rewards the rows near the ball that the `screen` does not cover yet, so that players spread into a screen. */
function spreadOut(o: Outlook, screen: Players, centre: Square, points: number): void {
  const { s } = o;
  guarded.fill(0);
  for (let rest = screen; rest !== 0; rest &= rest - 1) {
    const row = rowOf(s.square(lowestBit(rest)));
    for (let covered = row - 1; covered <= row + 1; covered++) guarded[covered]++;
  }
  for (let row = 1; row <= s.pitch.height; row++) {
    const guards = 1 + guarded[row];
    const need = (points * Math.max(0, 1 - Math.abs(row - rowOf(centre)) / SCREEN_WIDTH)) / (guards * guards);
    field.rows[row - 1] += need;
    field.rows[row] += need;
    field.rows[row + 1] += need;
  }
}

/** Team-mates who will stay where they are this turn. */
function postedMates(o: Outlook, player: Player): Players {
  return o.mates & ~only(player) & ~only(o.s.carrier) & ~(o.unmarked(o.spare) & ~o.noted(Note.Settled));
}

function escort(o: Outlook, player: Player, anchor: Square): void {
  const { s, weights, settings } = o;
  // Which sides of the ball the opponents can get at, and how near the nearest is.
  let front = 0;
  let back = 0;
  let lean = 0;
  let gap = s.pitch.width;
  for (let rest = awake(s, s.onPitch(o.foe)); rest !== 0; rest &= rest - 1) {
    const raider = lowestBit(rest);
    const square = s.square(raider);
    const ahead = o.toGo(anchor) - o.toGo(square);
    gap = Math.min(gap, Math.abs(ahead));
    if (distance(square, anchor) > movementOf(s, raider) + 2) continue;
    if (ahead >= 0) front++;
    if (ahead <= 1) back++;
    lean += Math.sign(yOf(square) - yOf(anchor));
  }
  drawTo(o, o.toGo(anchor) - Math.max(weights.escortLead, gap - 2), anchor, weights.escortPull, weights.escortWidth);
  spreadOut(o, postedMates(o, player), anchor, weights.escortRow);

  const raiders = front + back;
  for (let direction = 0; direction < DX.length; direction++) {
    const ahead = DX[direction] * forward(o.side);
    const facing = ahead === 0 ? raiders / 2 : ahead > 0 ? front : back;
    const need =
      raiders === 0
        ? weights.idleCorner
        : (facing > 0 ? 1 : weights.rearCorner) + (LEANING * DY[direction] * lean) / raiders;
    const inner = neighbour(anchor, direction);
    const isCorner = ahead !== 0 && DY[direction] !== 0;
    field.add(inner, need * (isCorner ? settings.cage * weights.cageCorner : weights.cageSide));
    if (facing > 0 && s.isOnPitch(inner)) field.add(neighbour(inner, direction), need * weights.cageScreen);
  }
  const mayBeThrown = o.weHold && o.turnsLeft === 1 && s.has(s.carrier, Skill.RightStuff);
  if (mayBeThrown && s.has(player, Skill.ThrowTeammate)) field.addAround(anchor, weights.receiverRange);
  field.add(anchor, -weights.sack);
}

function goLong(o: Outlook, player: Player, anchor: Square): void {
  const { s, weights } = o;
  const inRange = s.ma(player) - 1;
  const line = Math.max(o.toGo(anchor) - THROWING_DISTANCE, Math.min(inRange, o.toGo(anchor) - 3));
  drawTo(o, o.turnsLeft <= 1 ? Math.min(line, inRange) : line, anchor, 2 * weights.escortPull, weights.escortWidth / 2);
  for (let x = 0; x < s.pitch.width; x++) {
    if (o.toGo(squareAt(x, 0)) <= s.ma(player)) field.columns[x + 1] += weights.receiverRange;
  }
  for (let rest = o.foes; rest !== 0; rest &= rest - 1)
    field.addAround(s.square(lowestBit(rest)), -weights.receiverRange);
}

function defend(o: Outlook, player: Player): void {
  const { s, weights, settings, focus } = o;
  const ballToGo = o.toGo(focus);
  const ownToGo = o.toGo(s.square(player));
  let deeper = 0;
  let goalSide = 0;
  const posted = postedMates(o, player);
  for (let rest = o.mates & ~only(player); rest !== 0; rest &= rest - 1) {
    const mate = lowestBit(rest);
    const toGo = o.toGo(s.square(mate));
    if (toGo > ownToGo || (toGo === ownToGo && mate < player)) deeper++;
    if (toGo > ballToGo) goalSide |= 1 << mate;
  }
  const isSafety = deeper < settings.safeties && countBits(o.mates) > 2 * settings.safeties;
  // A ball that is far behind their line is not chased: the line is where the play is.
  const front = Math.max(ballToGo, frontLine(o));
  const line = isSafety ? front + weights.safetyGap : front + weights.defenceGap;
  drawTo(o, line, focus, isSafety ? weights.safetyPull : weights.defencePull, weights.defenceWidth);
  if (!isSafety) spreadOut(o, posted & goalSide, focus, weights.defenceRow);
  for (let x = 0; x < s.pitch.width; x++) {
    if (o.toGo(squareAt(x, 0)) > ballToGo) field.columns[x + 1] += weights.goalSide;
  }
  if (!o.theyHold) return;
  const markers = countBits(s.markers(o.side, focus) & ~only(player));
  const marking =
    (settings.pressure * (isInRange(o, s.carrier) ? weights.markScorer : weights.markCarrier)) / (1 + markers);
  field.addAround(focus, marking);
  const inFront = focus - forward(o.side);
  if (s.isOnPitch(inFront)) field.addAround(inFront, weights.barCarrier);
}

/** How far the ball can come next turn without meeting their own players, as squares from the end zone we attack. */
function frontLine(o: Outlook): number {
  const { s } = o;
  let sum = 0;
  for (let rest = o.foes; rest !== 0; rest &= rest - 1) sum += o.toGo(s.square(lowestBit(rest)));
  return o.foes === 0 ? 0 : sum / countBits(o.foes) - o.weights.lineLag;
}

/** Those whom it is hard to get away from. */
function clingers(s: StateView): Players {
  const pursuers = s.withSkill(Skill.DivingTackle) | s.withSkill(Skill.Shadowing);
  return pursuers | s.withSkill(Skill.Tentacles) | s.withSkill(Skill.PrehensileTail);
}

/** What it gains and costs to stand next to each opponent within `reach`. */
function weighContact(o: Outlook, player: Player, reach: number, felled: Players, defending: boolean): void {
  const { s, weights, settings } = o;
  const start = s.square(player);
  const fall = o.foeTurnsLeft === 0 ? 0 : weights.blocked * fallCost(o, player);
  const clinging = (clingers(s) & only(player)) === 0 ? 0 : weights.markClinging;
  const guarding = s.has(player, Skill.Guard) ? weights.guardAssist : 0;
  for (let rest = s.onPitch(o.foe) & ~s.withStatus(Status.Stunned); rest !== 0; rest &= rest - 1) {
    const foe = lowestBit(rest);
    const square = s.square(foe);
    if (distance(start, square) > reach + 1) continue;
    if (settings.care === 0) {
      if (s.isStanding(foe)) field.addAround(square, settings.contact * weights.mark - fall / 2);
      continue;
    }
    const markers = s.markers(o.side, square) & ~only(player) & ~only(s.carrier);
    const mates = countBits(markers);

    let points = mates === 0 && defending && foe !== s.carrier && isInRange(o, foe) ? weights.markReceiver : 0;
    if (!s.isStanding(foe) || (felled & only(foe)) !== 0) {
      points = points / 2 + (mates === 0 ? settings.contact * weights.overProne : 0);
    } else {
      const { fells } = odds.between(s, foe, player).on(diceFor(s.st(foe) + 1, s.st(player) + mates));
      // Marking ties down one who dodges badly, and matters most near the ball.
      const slippery = s.has(foe, Skill.Dodge) && !s.has(player, Skill.Tackle);
      const tying = weights.mark + clinging + weights.markClumsy * (slippery ? 0 : leapTarget(s, foe) - 2);
      const nearBall =
        distance(square, o.focus) <= s.ma(foe) ? (defending ? weights.markEscort : weights.markRaider) : 0;
      const assist = guarding + ((markers & o.ready) === 0 ? 0 : weights.lateAssist);
      points += settings.contact * (mates === 0 ? tying + nearBall : weights.gangUp / mates + assist) - fall * fells;
    }
    field.addAround(square, points);
  }
}

function weighMates(o: Outlook, player: Player): void {
  const { s, weights } = o;
  for (let rest = o.mates & ~only(player) & ~only(s.carrier); rest !== 0; rest &= rest - 1) {
    const mate = lowestBit(rest);
    const needsMinding = s.has(mate, Skill.ReallyStupid) && !s.has(player, Skill.BigGuy);
    field.addAround(s.square(mate), needsMinding ? weights.minder : -weights.crowding);
  }
}

/**
 * The worth to a player of each square within `reach` of him. `felled` are opponents who are about to fall. The field
 * is overwritten by the next call.
 */
export function postsFor(o: Outlook, player: Player, reach: number, felled: Players = 0): Field {
  const { s, notes, weights } = o;
  const planned = s.active === o.side ? notes[Note.Anchor] : NOWHERE;
  const anchor = planned === NOWHERE && o.weHold ? s.ball : planned;
  field.clear();
  if (anchor === NOWHERE) defend(o, player);
  else if ((o.noted(Note.Receivers) & only(player)) !== 0) goLong(o, player, anchor);
  else escort(o, player, anchor);

  if (s.ballState === Ball.Resting || s.ballState === Ball.InAir) {
    const guards = countBits(s.markers(o.side, s.ball) & ~only(player));
    const contested = anchor === NOWHERE || anchor === s.ball || guards === 0;
    if (contested) field.addAround(s.ball, weights.onLooseBall / (1 + guards));
  }
  weighContact(o, player, reach, felled, anchor === NOWHERE);
  if (o.settings.care > 0) weighMates(o, player);
  return field;
}
