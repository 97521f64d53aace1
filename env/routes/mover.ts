import { chanceOfD6 } from '../dice/dice.ts';
import { mayMove } from '../rules/may-act.ts';
import { hasSkillReroll } from '../rules/rerolls.ts';
import { mayLeap, mostGoForIts, mustRollToStand, PRO_TARGET, STAND_UP_TARGET } from '../rules/targets.ts';
import { standUpCost, witsTarget } from '../rules/targets.ts';
import { Skill } from '../skills/skills.ts';
import { directionOf, NOWHERE, type Direction, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Ball, Flag, forward, NOBODY, sideOf, SIDES, type Player } from '../state/terms.ts';
import { LONGEST_PATH } from '../state/layout.ts';

/** A path keeps one place for the block, foul or hand-off at its end. */
export const MOST_SQUARES = LONGEST_PATH - 1;

// prettier-ignore
const STRAIGHT_FIRST = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1]];

/** For each side, the order in which routes try directions. The two mirror each other, so neither end is favoured. */
export const DIRECTIONS_IN_ORDER: readonly (readonly Direction[])[] = SIDES.map((side) =>
  STRAIGHT_FIRST.map(([ahead, dy]) => directionOf(ahead * forward(side), dy)),
);

/** What a player has to move with: the rest of his action if he is the actor, and otherwise a new one. */
export class Mover {
  s!: StateView;
  player: Player = NOBODY;
  start: Square = NOWHERE;
  /** Squares before he must Go For It. */
  free = 0;
  /** Squares in all. */
  squares = 0;
  leaps = false;
  /** Where he would have to pick up the ball, or `NOWHERE`. */
  ball: Square = NOWHERE;

  take(s: StateView, player: Player): this {
    const acting = player === s.actor;
    let used = 0;
    if (acting) used = s.squaresUsed;
    else if (!s.isStanding(player)) used = standUpCost(s, player);

    this.s = s;
    this.player = player;
    this.start = s.square(player);
    const stuck = acting ? !mayMove(s) : s.is(player, Flag.MindBlown);
    this.squares = stuck ? 0 : Math.min(MOST_SQUARES, s.ma(player) + mostGoForIts(s, player) - used);
    this.free = Math.max(0, Math.min(this.squares, s.ma(player) - used));
    this.leaps = mayLeap(s, player);
    this.ball = s.ballState === Ball.Resting ? s.ball : NOWHERE;
    return this;
  }

  get directions(): readonly Direction[] {
    return DIRECTIONS_IN_ORDER[sideOf(this.player)];
  }
}

/** The chance that Pro lets him roll again. */
export function chanceOfPro(s: StateView, player: Player): number {
  return hasSkillReroll(s, player, Skill.Pro) ? chanceOfD6(PRO_TARGET) : 0;
}

/** The chance, without re-rolls, that a player who is given an action gets to his feet and takes it. */
export function chanceToSetOff(s: StateView, player: Player): number {
  const rises = s.isStanding(player) || !mustRollToStand(s, player) ? 1 : chanceOfD6(STAND_UP_TARGET);
  return rises * chanceOfD6(witsTarget(s, player));
}
