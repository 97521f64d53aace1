/** The inputs that say who can do what with the ball. `hit` are those whom the mover can block on two dice. */
import { lowestBit } from '../../../env/bits.ts';
import { toGo, toSideline } from '../../../env/distances.ts';
import { Skill } from '../../../env/skills/skills.ts';
import { distance, squareAt, xOf, yOf, type Square } from '../../../env/square.ts';
import type { StateView } from '../../../env/state/state.ts';
import { forward, only, otherSide, playersOf, sideOf } from '../../../env/state/terms.ts';
import type { Player, Players, Side } from '../../../env/state/terms.ts';
import { awake, movementOf, Raid } from '../../script/raid.ts';
import { chanceToPassIn, chanceToRunIn, groundOpenTo, Recovery, Threat } from './chances.ts';
import type { Inputs } from './inputs.ts';
import { rangeOf, turnsOf, unmarked } from './measures.ts';

/** The MA of a carrier who is not yet known. */
const USUAL_MA = 6;
/** With this chance of running it in, nobody looks for a pass. */
const GOOD_RUN = 0.8;

const threat = new Threat();
const recovery = new Recovery();
const raid = new Raid();

/** How far the ball has to go, compared with the time left. */
function describeClock(s: StateView, side: Side, ma: number, inputs: Inputs): void {
  const slack = turnsOf(s, side) * ma - toGo(s, side, s.ball);
  inputs.addScale(slack < -2 ? (slack + 6) / 4 : slack < 0 ? slack / 2 + 2 : 2 + Math.sqrt(slack), 8);
}

/** The side's players who can act, other than the carrier: how near the ball they are, and how far upfield. */
export function describeSupport(s: StateView, side: Side, inputs: Inputs): void {
  const { ball } = s;
  const players = awake(s, s.onPitch(side)) & ~only(s.carrier);
  const free = unmarked(s, players);
  let [claim, near, goalSide, receivers] = [0, 0, 0, 0];
  let deepest = -USUAL_MA;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const square = s.square(player);
    const away = distance(square, ball);
    const behind = toGo(s, side, square) - toGo(s, side, ball);
    const liberty = (free & only(player)) === 0 ? 0.4 : 1;
    claim += movementOf(s, player) / ((2 + away) * (2 + away));
    if (away <= rangeOf(s, player)) near += away < movementOf(s, player) ? liberty : liberty / 2;
    if (behind > 0 && Math.abs(yOf(square) - yOf(ball)) <= behind + USUAL_MA / 2) goalSide += liberty;
    if (toGo(s, side, square) <= rangeOf(s, player)) receivers += liberty;
    deepest = Math.max(deepest, Math.min(USUAL_MA, behind));
  }
  inputs.add(Math.sqrt(claim));
  inputs.add(Math.sqrt(near));
  inputs.add(Math.sqrt(goalSide));
  inputs.add(Math.sqrt(receivers));
  inputs.add(deepest / USUAL_MA);
}

/** Roughly how many opponents could get at a carrier of the side's in this square. */
function chasersOf(s: StateView, side: Side, square: Square): number {
  let chasers = 0;
  for (let rest = awake(s, s.onPitch(otherSide(side))); rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const reach = Math.min(1, Math.max(0, rangeOf(s, player) + 1 - distance(s.square(player), square)) / 3);
    chasers += s.zonesAround(side, s.square(player)) === 0 ? reach : reach / 2;
  }
  return Math.sqrt(chasers);
}

/** The one of `players` who is nearest to a square, as a set. Of equals, it is the first. */
function nearest(s: StateView, players: Players, square: Square): Players {
  let found = 0;
  let least = Infinity;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const at = s.square(lowestBit(rest));
    const away = 2 * distance(at, square) + Math.abs(yOf(at) - yOf(square));
    if (away < least) found = rest & -rest;
    least = Math.min(least, away);
  }
  return found;
}

/** The squares that the mover's carrier could gain with no dodge, if only `guards` were left standing. */
function groundPast(s: StateView, guards: Players, goForIts: number): number {
  const { ball, carrier, active } = s;
  raid.flood(s, only(carrier), guards, 0, goForIts);
  for (let ground = Math.min(s.ma(carrier) + goForIts, toGo(s, active, ball)); ground > 0; ground--) {
    const beyond = xOf(ball) + (ground + 1) * forward(active);
    for (let y = 0; y < s.pitch.height; y++) if (raid.threatens(squareAt(beyond, y))) return ground;
  }
  return 0;
}

/** What the mover's blocks, and then a Blitz at the one most in the way, could open up for his carrier. */
function describeBreak(s: StateView, hit: Players, ground: number, inputs: Inputs): void {
  const { ball, active } = s;
  const squares = toGo(s, active, ball);
  const guards = s.zoned & playersOf(otherSide(active)) & ~hit;
  const afterBlocks = groundPast(s, guards, 2);
  const afterBlitz = groundPast(s, guards & ~nearest(s, guards, ball + forward(active)), 2);
  inputs.add(afterBlocks / 5);
  inputs.add(afterBlitz / 5);
  inputs.add(afterBlocks === squares);
  inputs.add(afterBlitz === squares);
  inputs.add(chasersOf(s, active, ball + Math.min(ground, squares) * forward(active)));
}

/** What the mover could do to the other side's carrier, whose chance of scoring if he is left alone is `scores`. */
function describeDanger(s: StateView, hit: Players, scores: number, inputs: Inputs): void {
  const { ball, carrier, active } = s;
  const { direct, assisted, markers, second } = threat.of(s, carrier);
  const likely = direct + second * (assisted - direct);
  const raiders = awake(s, s.onPitch(active));
  const guards = s.zoned & playersOf(otherSide(active)) & ~hit;
  const opened = raid.flood(s, raiders, guards, 0, 0).threatens(ball);
  inputs.add(3 * direct);
  inputs.add(3 * likely);
  inputs.add(second);
  inputs.addScale(markers, 4);
  inputs.add(2 * (1 - likely) * scores);
  inputs.add(opened);
  inputs.add(opened && markers === 0);
  inputs.add((hit & only(carrier)) !== 0);
  inputs.add(toSideline(s, ball) === 0 ? 3 * likely : 0);
}

export function describeCarrier(s: StateView, carrier: Player, hit: Players, inputs: Inputs): void {
  const side = sideOf(carrier);
  const hasTime = turnsOf(s, side) > 0;
  describeClock(s, side, s.ma(carrier), inputs);
  describeClock(s, otherSide(side), USUAL_MA, inputs);
  inputs.add((s.ma(carrier) - USUAL_MA) / 2);
  inputs.add(s.st(carrier) - 3);
  inputs.add(s.ag(carrier) - 3);
  inputs.add(s.has(carrier, Skill.Block));
  inputs.add(s.has(carrier, Skill.Dodge));

  const runsIn = hasTime ? chanceToRunIn(s, carrier) : 0;
  const scores = Math.max(runsIn, hasTime && runsIn < GOOD_RUN ? chanceToPassIn(s, carrier) : 0);
  inputs.add(2 * runsIn);
  inputs.add(2 * scores);
  inputs.add(turnsOf(s, side) === 1 ? 2 * scores : 0);
  const [ground, dodging] = groundOpenTo(s, carrier);
  inputs.add(ground / 5);
  inputs.add(dodging / 5);
  inputs.add(chasersOf(s, side, s.ball));
  if (side === s.active) describeBreak(s, hit, ground, inputs);
  else describeDanger(s, hit, scores, inputs);
}

export function describeLooseBall(s: StateView, side: Side, inputs: Inputs): void {
  describeClock(s, side, USUAL_MA, inputs);
  const { chance, left, scores, inRange } = recovery.of(s, side);
  inputs.add(2 * chance);
  inputs.add((chance * left) / 3);
  inputs.add(turnsOf(s, side) > 0 ? 2 * scores : 0);
  inputs.add(Math.sqrt(inRange) / 2);
  // The way to the ball if the nearest guard were knocked down.
  const guards = s.zoned & playersOf(otherSide(side));
  raid.flood(s, awake(s, s.onPitch(side)), guards & ~nearest(s, guards, s.ball), 0, -1);
  inputs.add(raid.threatens(s.ball));
}
