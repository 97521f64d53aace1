/** Describes a position between turns, from the side that moves next: the mover. The other side is waiting. */
import { countBits, lowestBit } from '../../../env/bits.ts';
import { chanceOfD6 } from '../../../env/dice/dice.ts';
import { teamRerollsLeft } from '../../../env/rules/rerolls.ts';
import { attackStrength, defenceStrength, diceFor } from '../../../env/rules/strength.ts';
import { goForItTarget } from '../../../env/rules/targets.ts';
import { Skill } from '../../../env/skills/skills.ts';
import { distance, yOf, type Square } from '../../../env/square.ts';
import type { StateView } from '../../../env/state/state.ts';
import {
  Ball,
  NOBODY,
  only,
  otherSide,
  Phase,
  playersOf,
  sideOf,
  Status,
  TURNS_IN_A_HALF,
} from '../../../env/state/terms.ts';
import type { Player, Players, Side } from '../../../env/state/terms.ts';
import { BlockOdds } from '../../script/block-odds.ts';
import { awake } from '../../script/raid.ts';
import { worthOf } from '../../script/worth.ts';
import { chanceToPassIn, chanceToRunIn, groundWithin, Recovery, Threat, toGo, unmarked } from './chances.ts';
import type { Inputs } from './inputs.ts';

/** Each state of the ball has inputs of its own. */
const Mode = { MoverHolds: 0, WaiterHolds: 1, Loose: 2, KickOff: 3 } as const;
const SHARED_INPUTS = 58;
const BALL_INPUTS = 56;

/** Players are counted in cells round the ball: by squares ahead of it, squares aside, and free, marked or down. */
const AHEAD_CELLS = [0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8, 8];
const ASIDE_CELLS = [0, 1, 2, 2, 2, 3];
const [AHEADS, ASIDES, STANCES] = [9, 4, 3];
const CELLS = 2 * AHEADS * ASIDES * STANCES;
const MODE_INPUTS = BALL_INPUTS + CELLS;
export const INPUT_COUNT: number = SHARED_INPUTS + Mode.KickOff * MODE_INPUTS;

const threat = new Threat();
const recovery = new Recovery();
const odds = new BlockOdds();

/** The turns in which the side may yet score in this half, the one that is beginning included. */
function turnsOf(s: StateView, side: Side): number {
  return TURNS_IN_A_HALF - s.turn(side) + Number(s.phase === Phase.Turn && side === s.active);
}

function describeTeam(s: StateView, side: Side, inputs: Inputs): void {
  const reserves = s.withStatus(Status.Reserve) & playersOf(side);
  const fit = s.onPitch(side) | reserves;
  const playing = s.phase === Phase.Turn ? s.onPitch(side) : fit;
  const count = Math.max(1, countBits(playing));
  const fielded = Math.min(s.pitch.size, countBits(playing)) / s.pitch.size;
  let [ma, st, ag, av, worth] = [0, 0, 0, 0, 0];
  for (let rest = playing; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    ma += s.ma(player) - 6;
    st += s.st(player) - 3;
    ag += s.ag(player) - 3;
    av += s.av(player) - 8;
    worth += worthOf(s, player);
  }
  inputs.add(4 * (fielded - 1));
  inputs.add(4 * ((fielded * worth) / count - 1));
  inputs.add(4 * (Math.min(s.pitch.size, countBits(fit)) / s.pitch.size - 1));
  inputs.add((3 * countBits(s.withStatus(Status.KnockedOut) & playersOf(side))) / s.pitch.size);
  inputs.add(ma / count / 2);
  inputs.add((2 * st) / count);
  inputs.add(ag / count);
  inputs.add(av / count);
  inputs.add(countBits(s.withSkill(Skill.Block) & playing) / count);
  inputs.add(countBits(s.withSkill(Skill.Dodge) & playing) / count);
  inputs.add(teamRerollsLeft(s, side) > 0);
  inputs.add((Math.min(turnsOf(s, side), teamRerollsLeft(s, side)) * Math.sqrt(turnsOf(s, side))) / 6);
}

/** Who is down, who is free, and the blocks that the side could throw as it stands. */
function describeFight(s: StateView, side: Side, inputs: Inputs): void {
  const standing = s.zoned & playersOf(side);
  const free = unmarked(s, standing);
  const prone = s.withStatus(Status.Prone) & playersOf(side);
  let [strong, even, weak, byCrowd] = [0, 0, 0, 0];
  let hit: Players = 0;
  for (let rest = standing; rest !== 0; rest &= rest - 1) {
    const blocker = lowestBit(rest);
    const square = s.square(blocker);
    byCrowd += Number(toSideline(s, square) === 0);
    let best = 0;
    let bestDice = 0;
    let bestTarget = NOBODY;
    for (let others = s.markers(otherSide(side), square) & ~hit; others !== 0; others &= others - 1) {
      const target = lowestBit(others);
      const dice = diceFor(attackStrength(s, blocker, target), defenceStrength(s, blocker, target));
      const { fells, falls } = odds.between(s, blocker, target).on(dice);
      if (bestTarget !== NOBODY && fells - falls <= best) continue;
      best = fells - falls;
      bestDice = dice;
      bestTarget = target;
    }
    if (bestDice > 1) strong += best;
    else if (bestDice === 1) even += best + 1 / 3;
    else if (bestDice < 0) weak++;
    if (bestDice > 1) hit |= only(bestTarget);
  }
  inputs.add(strong);
  inputs.add(even);
  inputs.add(weak / 3);
  inputs.add(byCrowd / 2);
  inputs.add(countBits(free) / 5);
  inputs.add(countBits(prone) / 3);
  inputs.add(countBits(prone & ~unmarked(s, prone)) / 3);
  inputs.add(countBits(s.withStatus(Status.Stunned) & playersOf(side)) / 2);
}

function toSideline(s: StateView, square: Square): number {
  return Math.min(yOf(square), s.pitch.height - 1 - yOf(square));
}

/** How far the ball has to go, and how that compares with the time left. */
function describeRace(s: StateView, side: Side, ma: number, inputs: Inputs): void {
  const squares = toGo(s, side, s.ball);
  const slack = turnsOf(s, side) * ma - squares;
  inputs.addScale(slack < -2 ? (slack + 6) / 4 : slack < 0 ? slack / 2 + 2 : 2 + Math.sqrt(slack), 8);
}

function describeCarrier(s: StateView, carrier: Player, inputs: Inputs): void {
  const side = sideOf(carrier);
  const { ball } = s;
  const hasTime = turnsOf(s, side) > 0;
  describeRace(s, side, s.ma(carrier), inputs);
  describeRace(s, otherSide(side), 6, inputs);
  inputs.add((s.ma(carrier) - 6) / 2);
  inputs.add(s.st(carrier) - 3);
  inputs.add(s.ag(carrier) - 3);
  inputs.add(s.has(carrier, Skill.Block));
  inputs.add(s.has(carrier, Skill.Dodge));

  const runsIn = hasTime ? chanceToRunIn(s, carrier) : 0;
  const passesIn = hasTime && runsIn < 0.8 ? chanceToPassIn(s, carrier, ball) : 0;
  inputs.add(2 * runsIn);
  inputs.add(2 * Math.max(runsIn, passesIn));
  inputs.add(turnsOf(s, side) === 1 ? 2 * Math.max(runsIn, passesIn) : 0);
  inputs.add(groundWithin(s, carrier, 0) / 5);
  inputs.add(groundWithin(s, carrier, 1, false) / 5);

  let chasers = 0;
  let cover = 0;
  for (let rest = awake(s, s.onPitch(otherSide(side))); rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    chasers += Number(distance(s.square(player), ball) <= s.ma(player) + 1);
    cover += Number(toGo(s, side, s.square(player)) <= toGo(s, side, ball));
  }
  inputs.add(Math.sqrt(chasers) / 2);
  inputs.add(Math.sqrt(cover) / 2);
  if (side === s.active) return;

  const { direct, assisted, markers, second } = threat.of(s, carrier);
  const likely = direct + second * (assisted - direct);
  inputs.add(3 * direct);
  inputs.add(3 * likely);
  inputs.add(second);
  inputs.addScale(markers, 4);
  inputs.add(2 * (1 - likely) * Math.max(runsIn, passesIn));
}

function describeLooseBall(s: StateView, side: Side, inputs: Inputs): void {
  describeRace(s, side, 6, inputs);
  const { chance, left, scores, inRange } = recovery.of(s, side);
  inputs.add(2 * chance);
  inputs.add((chance * left) / 3);
  inputs.add(turnsOf(s, side) > 0 ? 2 * scores : 0);
  inputs.add(Math.sqrt(inRange) / 2);
}

function placePlayers(s: StateView, first: number, inputs: Inputs): void {
  const { ball, active } = s;
  const furthest = AHEAD_CELLS.length >> 1;
  for (let team = 0; team < 2; team++) {
    const side = team === 0 ? active : otherSide(active);
    for (let rest = s.onPitch(side) & ~only(s.carrier); rest !== 0; rest &= rest - 1) {
      const player = lowestBit(rest);
      const square = s.square(player);
      const ahead = Math.max(-furthest, Math.min(furthest, toGo(s, active, ball) - toGo(s, active, square)));
      const aside = Math.min(ASIDE_CELLS.length - 1, Math.abs(yOf(square) - yOf(ball)));
      const stance = !s.hasZone(player) ? 2 : Number(s.zonesAround(otherSide(side), square) !== 0);
      const cell = ((team * AHEADS + AHEAD_CELLS[ahead + furthest]) * ASIDES + ASIDE_CELLS[aside]) * STANCES + stance;
      inputs.set(first + cell, s.status(player) === Status.Stunned ? 0.1 : 0.4);
    }
  }
}

function modeOf(s: StateView): number {
  if (s.phase !== Phase.Turn || (s.ballState !== Ball.Carried && s.ballState !== Ball.Resting)) return Mode.KickOff;
  if (s.carrier === NOBODY) return Mode.Loose;
  return sideOf(s.carrier) === s.active ? Mode.MoverHolds : Mode.WaiterHolds;
}

/** Call this as a turn begins, or between drives, when the receivers count as the mover. */
export function describePosition(s: StateView, inputs: Inputs): void {
  const mover = s.active;
  const waiter = otherSide(mover);
  const mode = modeOf(s);
  inputs.clear();
  inputs.from(0);
  inputs.addScale(mode, 4);
  inputs.addScale(turnsOf(s, mover) - 1, TURNS_IN_A_HALF);
  inputs.add(turnsOf(s, waiter) - turnsOf(s, mover));
  // Whoever kicked first receives in the second half.
  inputs.addScale(s.half > 1 ? 0 : s.firstKicker === mover ? 1 : 2, 3);
  inputs.add(3 * (chanceOfD6(2) - chanceOfD6(goForItTarget(s))));
  inputs.add(1 - s.pitch.size / 11);
  describeTeam(s, mover, inputs);
  describeTeam(s, waiter, inputs);
  if (mode === Mode.KickOff) return;
  describeFight(s, mover, inputs);
  describeFight(s, waiter, inputs);

  const first = SHARED_INPUTS + mode * MODE_INPUTS;
  inputs.from(first);
  inputs.addScale((7 * toGo(s, mover, s.ball)) / (s.pitch.width - 1), 8);
  inputs.addScale(Math.sqrt(toSideline(s, s.ball)), 4);
  inputs.addScale(s.zonesOn(mover, s.ball), 4);
  inputs.addScale(s.zonesOn(waiter, s.ball), 4);
  if (mode === Mode.Loose) {
    describeLooseBall(s, mover, inputs);
    describeLooseBall(s, waiter, inputs);
  } else {
    describeCarrier(s, s.carrier, inputs);
  }
  placePlayers(s, first + BALL_INPUTS, inputs);
}
