/** The cards that are played before a turn, or between its actions. */
import { lowestBit } from '../bits.ts';
import { toSideline } from '../distances.ts';
import { settleBall } from '../rules/ball.ts';
import { enterCrowd, knockDown, rollArmour, rollInjury } from '../rules/injury.ts';
import { readyPlayers } from '../rules/may-act.ts';
import { directionOf, squareAt, xOf, yOf } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Turnover } from '../state/tallies.ts';
import { Ball, Flag, otherSide, sideOf, type Player, type Players, type Side } from '../state/terms.ts';
import { Card } from './cards.ts';
import { always, onPlayer, rollFor, type Effects } from './effect.ts';
import { mayJump, secretWay } from './jumps.ts';
import { changeForTurn, halved, halveMovement } from './stats.ts';

const GREASED_SHOES = 2;
export const LURVE_REACH = 4;

const opponents = (s: StateView, side: Side): Players => s.onPitch(otherSide(side));

function those(s: StateView, players: Players, holds: (s: StateView, player: Player) => boolean): Players {
  let found = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) if (holds(s, lowestBit(rest))) found |= rest & -rest;
  return found;
}

function isNearSideline(s: StateView, player: Player): boolean {
  return toSideline(s, s.square(player)) < LURVE_REACH;
}

function isWithinPieRange(s: StateView, player: Player): boolean {
  return s.directionsOf(s.standing(s.active), s.square(player)) !== 0;
}

function assassinate(s: State, player: Player): void {
  if (s.isStanding(player)) knockDown(s, player, Turnover.Block);
  s.push(settleBall);
  rollInjury(s, player);
}

function trap(s: State, player: Player): void {
  knockDown(s, player, Turnover.Block);
  s.push(settleBall);
  rollArmour(s, player);
}

/** He leaves by the nearer sideline, and any ball that he holds is thrown in from there. */
function lure(s: State, player: Player): void {
  const square = s.square(player);
  const north = toSideline(s, square) === yOf(square);
  enterCrowd(s, player, directionOf(0, north ? -1 : 1), Turnover.Block);
  if (s.ballState === Ball.InCrowd) s.setBall(Ball.InCrowd, squareAt(xOf(square), north ? 0 : s.pitch.height - 1));
  s.push(settleBall);
  rollInjury(s, player);
}

function blowMind(s: State, player: Player): void {
  s.setFlag(player, Flag.MindBlown);
  s.setFlag(player, Flag.Held);
  // He defends only in the other side's turn, and does nothing else with his ST in it.
  if (sideOf(player) !== s.active) changeForTurn(s, player, s.ma(player), halved(s.st(player)));
}

export const TURN_CARDS: Effects = {
  [Card.Assassin]: onPlayer(opponents, assassinate),
  [Card.PitTrap]: onPlayer((s, side) => s.standing(otherSide(side)), trap),
  [Card.LurvePotion]: onPlayer((s, side) => those(s, opponents(s, side), isNearSideline), lure),
  [Card.MindBlow]: onPlayer(opponents, blowMind),
  [Card.CustardPie]: onPlayer(
    (s, side) => those(s, s.zoned & opponents(s, side), isWithinPieRange),
    (s, player) => {
      s.setFlag(player, Flag.Gazed);
      s.updateZone(player);
    },
  ),
  [Card.GreasedShoes]: {
    mayPlay: always,
    play(s) {
      s.goForItPenalty = GREASED_SHOES;
    },
  },
  [Card.DelugeOfDespair]: {
    mayPlay: (s, side) => opponents(s, side) !== 0,
    play: (s, side) => halveMovement(s, opponents(s, side)),
  },
  [Card.SpeedOfLight]: onPlayer(readyPlayers, (s, player) =>
    changeForTurn(s, player, s.ma(player) + rollFor(s, player), s.st(player)),
  ),
  [Card.AwesomeStrength]: onPlayer(readyPlayers, (s, player) =>
    changeForTurn(s, player, s.ma(player), s.st(player) + rollFor(s, player)),
  ),
  [Card.TimeWarp]: onPlayer(readyPlayers, (s, player) => {
    s.setFlag(player, Flag.SpareAction);
    s.setFlag(player, Flag.Warped);
  }),
  [Card.SecretWay]: onPlayer((s, side) => those(s, s.standing(side), mayJump), secretWay),
};
