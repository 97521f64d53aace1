/** What a block is worth. */
import { hasBit } from '../../env/bits.ts';
import { chanceOf2D6 } from '../../env/dice/dice.ts';
import { armourBonus, injuryBonus, stripsBall } from '../../env/rules/block-result.ts';
import { pushOptions } from '../../env/rules/push.ts';
import { diceFor, fellsBlocker, fellsTarget, pushesTarget } from '../../env/rules/strength.ts';
import { Skill } from '../../env/skills/skills.ts';
import { directionTo, distance, neighbour, type Square } from '../../env/square.ts';
import { Face, type Player } from '../../env/state/terms.ts';
import { BlockOdds } from './block-odds.ts';
import type { Outlook } from './outlook.ts';
import { isInRange } from './prospects.ts';
import { chanceToBreakArmour, fallCost, injuryCost, worthOf } from './worth.ts';

/** Within this many squares, an opponent bears on the ball. */
const NEAR = 6;
/** What each point added to an injury roll adds to its worth. */
const PER_INJURY_BONUS = 0.25;

/** What it is worth to have this opponent out of the way, apart from any harm done to him. */
function nuisanceOf(o: Outlook, target: Player): number {
  const { s, weights, settings, focus } = o;
  if (target === s.carrier) return weights.sack * (isInRange(o, target) ? 1.5 : 1) * (0.5 + settings.pressure / 2);
  const square = s.square(target);
  const away = distance(square, focus);
  if (o.theyHold)
    return weights.nearBall * Math.max(0, 1 - away / NEAR) + (isInRange(o, target) ? weights.stopReceiver : 0);
  if (away === 1) return weights.clearBall;
  const inTheWay = o.toGo(square) < o.toGo(focus) ? 1.5 : 1;
  return weights.nearBall * inTheWay * Math.max(0, 1 - (away - 2) / NEAR);
}

function isPushedIntoCrowd(o: Outlook, target: Player, from: Square): boolean {
  const { s } = o;
  const square = s.square(target);
  if (o.toSideline(square) > 0 && o.toGo(square) > 0 && o.foeToGo(square) > 0) return false;
  if (s.has(target, Skill.SideStep) || s.has(target, Skill.StandFirm)) return false;
  const options = pushOptions(s, target, directionTo(from, square));
  for (let direction = 0; direction < o.directions.length; direction++) {
    if (hasBit(options, direction) && !s.isOnPitch(neighbour(square, direction))) return true;
  }
  return false;
}

/** One of our players against one of theirs: what each result is worth, and so what any number of dice are. */
export class Matchup {
  /** The points for felling the target, for pushing him, and for the blocker's own fall, which are below 0. */
  felled = 0;
  pushed = 0;
  fallen = 0;
  /** The chance of a turnover in the block that was last weighed. */
  risk = 0;
  #o!: Outlook;
  #blocker: Player = 0;
  #target: Player = 0;
  #standingFelled = 0;
  #standingPushed = 0;
  readonly #odds = new BlockOdds();

  of(o: Outlook, blocker: Player, target: Player): this {
    const { s, weights, settings } = o;
    this.#o = o;
    this.#blocker = blocker;
    this.#target = target;
    const nuisance = nuisanceOf(o, target);
    const injury = injuryCost(o, target) * (1 + PER_INJURY_BONUS * injuryBonus(s, blocker));
    const harm = chanceToBreakArmour(s, target, armourBonus(s, blocker)) * injury;
    this.felled = this.#standingFelled = weights.prone + settings.violence * harm + nuisance;

    let share = 0;
    if (stripsBall(s, blocker, target)) share = 0.9;
    else if (target !== s.carrier && !o.theyHold && distance(s.square(target), o.focus) === 1) share = 0.7;
    this.pushed = this.#standingPushed = s.has(target, Skill.StandFirm) ? 0 : weights.shove + share * nuisance;
    this.fallen = -fallCost(o, blocker) - weights.turnover - (blocker === s.carrier ? weights.sack : 0);
    return this;
  }

  /** Says where the blocker will stand, which decides whether a push reaches the crowd. */
  from(square: Square): this {
    const o = this.#o;
    const surfed = isPushedIntoCrowd(o, this.#target, square);
    const crowd = surfed ? this.#standingFelled + o.weights.crowd * worthOf(o.s, this.#target) : 0;
    this.felled = surfed ? crowd : this.#standingFelled;
    this.pushed = surfed ? crowd : this.#standingPushed;
    return this;
  }

  /** The points for one result. */
  valueOf(face: Face): number {
    const { s } = this.#o;
    const felled = fellsTarget(s, face, this.#blocker, this.#target);
    if (fellsBlocker(s, face, this.#blocker)) return this.fallen + (felled ? this.#standingFelled : 0);
    if (pushesTarget(face)) return felled ? this.felled : this.pushed;
    return felled ? this.#standingFelled : 0;
  }

  /** The points for one throw of so many dice, with no re-roll. */
  throwOf(dice: number): number {
    const { fells, pushes, falls } = this.#odds.of(this.#o.s, this.#blocker, this.#target, dice);
    // About half of the blocker's falls are Both Down, which may take the target with him.
    const trade = dice > 0 ? Math.max(0, this.valueOf(Face.BothDown) - this.fallen) / 2 : 0;
    const cost = this.#o.caution * this.fallen + (this.#o.s.has(this.#blocker, Skill.Block) ? 0 : trade);
    this.risk = falls;
    return fells * this.felled + pushes * this.pushed + falls * cost;
  }

  /** The points for the whole block, between these totals of ST, with Dauntless, Frenzy and a team re-roll. */
  weigh(attack: number, defence: number): number {
    const o = this.#o;
    const { s } = o;
    const blocker = this.#blocker;
    const theirs = s.st(this.#target);
    const dares = s.has(blocker, Skill.Dauntless) && theirs > s.st(blocker) && chanceOf2D6(theirs + 1) > 0.5;
    const courage = dares ? theirs - s.st(blocker) : 0;

    let value = this.throwOf(diceFor(attack + courage, defence));
    let { risk } = this;
    if (s.has(blocker, Skill.Frenzy) && this.pushed < this.felled) {
      // The second block is thrown a square further on, where the assists are seldom as good.
      const { pushes } = this.#odds;
      value += pushes * this.throwOf(diceFor(Math.max(s.st(blocker), attack - 1) + courage, defence));
      risk += pushes * this.risk;
    }
    const rescued = risk * o.rerollTrust(blocker);
    this.risk = risk - rescued * (1 - risk);
    return rescued === 0 ? value : value + rescued * Math.max(0, value - this.fallen - o.rerollPrice);
  }
}
