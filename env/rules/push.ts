/**
 * A push and its chain. Each link is decided in turn and only noted; everybody moves once the last link has somewhere
 * to go, so a refusal anywhere moves nobody.
 */
import { Act, argumentOf } from '../actions/action.ts';
import { hasBit, lowestBit } from '../bits.ts';
import { Skill } from '../skills/skills.ts';
import { ALL_DIRECTIONS, anticlockwise, clockwise, neighbour, type Direction, type Directions } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Turnover } from '../state/tallies.ts';
import { Decision, Flag, NOBODY, playersOf, sideOf, type Player, type Players } from '../state/terms.ts';
import { enterCrowd, rollInjury } from './injury.ts';
import { acceptOrDecline, defineChoice } from './step.ts';

/** In place of the direction of a push, for a player who is landed on: he may go to any side. */
export const FROM_ABOVE: Direction = 8;

/** Where a player who is pushed in this direction may go, if no skill is used. */
export function pushOptions(s: StateView, player: Player, direction: Direction): Directions {
  const square = s.square(player);
  const away =
    direction === FROM_ABOVE
      ? ALL_DIRECTIONS
      : (1 << direction) | (1 << clockwise(direction)) | (1 << anticlockwise(direction));
  const empty = away & s.emptyAround(square);
  if (empty !== 0) return empty;

  let crowd = 0;
  let chain = 0;
  for (let rest = away; rest !== 0; rest &= rest - 1) {
    const candidate = lowestBit(rest);
    const occupant = s.playerAt(neighbour(square, candidate));
    if (occupant === NOBODY) crowd |= 1 << candidate;
    else if (!s.is(occupant, Flag.InChain)) chain |= 1 << candidate;
  }
  if (crowd === 0 || direction === FROM_ABOVE) return chain;
  // The crowd is offered once, straight on if it can be: only at a corner would the choice matter, to the throw-in.
  return hasBit(crowd, direction) ? 1 << direction : crowd;
}

/** Begins a push by the active side. Nobody in `fixed` can be chained. Call `injureCrowded` afterwards. */
export function push(s: State, player: Player, direction: Direction, fixed: Players): void {
  s.setFlagged(Flag.InChain, fixed);
  link(s, player, direction, player);
}

function link(s: State, player: Player, direction: Direction, first: Player): void {
  s.setFlag(player, Flag.InChain);
  if (s.has(player, Skill.StandFirm) && s.hasZone(player)) s.ask(standFirm, sideOf(player), player, direction, first);
  else giveWay(s, player, direction, first);
}

const standFirm = defineChoice('stand firm', Decision.StandFirm, {
  offer: acceptOrDecline,
  choose(s, action, player, direction, first) {
    if (action === Act.Accept) s.uses(player, Skill.StandFirm);
    else giveWay(s, player, direction, first);
  },
});

function giveWay(s: State, player: Player, direction: Direction, first: Player): void {
  if (s.has(player, Skill.SideStep) && s.hasZone(player)) s.ask(sideStep, sideOf(player), player, direction, first);
  else s.ask(pushSquare, s.active, player, direction, first);
}

const sideStep = defineChoice('side step', Decision.SideStep, {
  offer(s, options, player) {
    options.add(Act.Decline);
    options.addEach(Act.Push, s.emptyAround(s.square(player)));
  },
  choose(s, action, player, direction, first) {
    if (action === Act.Decline) return s.ask(pushSquare, s.active, player, direction, first);
    s.uses(player, Skill.SideStep);
    send(s, player, argumentOf(action), first);
  },
});

const pushSquare = defineChoice('push', Decision.Push, {
  offer: (s, options, player, direction) => options.addEach(Act.Push, pushOptions(s, player, direction)),
  choose: (s, action, player, _, first) => send(s, player, argumentOf(action), first),
});

function send(s: State, player: Player, direction: Direction, first: Player): void {
  s.setPushDirection(player, direction);
  const next = s.playerAt(neighbour(s.square(player), direction));
  if (next === NOBODY) shove(s, first);
  else link(s, next, direction, first);
}

/** Moves a chain, its far end first. */
function shove(s: State, player: Player): void {
  const direction = s.pushDirection(player);
  const to = neighbour(s.square(player), direction);
  s.setPushDirection(player, 0);
  if (s.playerAt(to) !== NOBODY) shove(s, s.playerAt(to));
  if (s.isEmpty(to)) return s.move(player, to);
  enterCrowd(s, player, direction, Turnover.Block);
  s.setFlag(player, Flag.InCrowd);
}

/** Ends a push: the crowd injures whoever fell into it. */
export function injureCrowded(s: State): void {
  s.setFlagged(Flag.InChain, 0);
  injureAll(s, s.withFlag(Flag.InCrowd) & ~playersOf(s.active));
  injureAll(s, s.withFlag(Flag.InCrowd) & playersOf(s.active));
  s.setFlagged(Flag.InCrowd, 0);
}

function injureAll(s: State, players: Players): void {
  for (let rest = players; rest !== 0; rest &= rest - 1) rollInjury(s, lowestBit(rest));
}
