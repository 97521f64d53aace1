/** How a card that is played at a pause is written. Reactions are written into the rules that they interrupt. */
import type { ActionList } from '../actions/action-list.ts';
import { Act, argumentOf, kindOf, type Action } from '../actions/action.ts';
import { Roll, rollTotal } from '../dice/dice.ts';
import type { State, StateView } from '../state/state.ts';
import { otherSide, playerOf, playersOf, type Player, type Players, type Side } from '../state/terms.ts';
import type { Card } from './cards.ts';

export interface Effect {
  /** A card with nothing to act on cannot be played. */
  mayPlay(this: void, s: StateView, side: Side): boolean;
  /** Lists the answers to its `CardTarget` decision. A card without this asks for none. */
  targets?(this: void, s: StateView, options: ActionList, side: Side): void;
  play(this: void, s: State, side: Side, target: Action): void;
}

export type Effects = Partial<Record<Card, Effect>>;

export function always(): boolean {
  return true;
}

/** For a card whose whole effect is that other rules see it has been played. */
export function lasting(mayPlay: Effect['mayPlay'] = always): Effect {
  return { mayPlay, play() {} };
}

function offerPlayers(options: ActionList, side: Side, players: Players): void {
  options.addSlots(Act.Player, players & playersOf(side));
  options.addSlots(Act.Opponent, players & ~playersOf(side));
}

/** The player whom one of the side's `Player` or `Opponent` actions names. */
export function playerNamed(action: Action, side: Side): Player {
  return playerOf(kindOf(action) === Act.Opponent ? otherSide(side) : side, argumentOf(action));
}

export function onPlayer(
  candidates: (s: StateView, side: Side) => Players,
  play: (s: State, player: Player) => void,
): Effect {
  return {
    mayPlay: (s, side) => candidates(s, side) !== 0,
    targets: (s, options, side) => offerPlayers(options, side, candidates(s, side)),
    play: (s, side, target) => play(s, playerNamed(target, side)),
  };
}

/** The D6 of a card that is played on a player. */
export function rollFor(s: State, player: Player): number {
  s.listener?.rollsFor?.(player);
  return rollTotal(s.dice, Roll.Card, 1);
}
