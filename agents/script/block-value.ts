/** What a block is worth. */
import { hasBit } from '../../env/bits.ts';
import { chanceOf2D6 } from '../../env/dice/dice.ts';
import { armourBonus, injuryBonus, stripsBall } from '../../env/rules/block-result.ts';
import { pushOptions } from '../../env/rules/push.ts';
import { diceFor, fellsBlocker, fellsTarget, pushesTarget } from '../../env/rules/strength.ts';
import { mostGoForIts } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { directionTo, distance, neighbour, yOf, type Square } from '../../env/square.ts';
import { Face, type Player } from '../../env/state/terms.ts';
import { BlockOdds } from './block-odds.ts';
import type { Outlook } from './outlook.ts';
import { isInRange } from './prospects.ts';
import { chanceToBreakArmour, fallCost, injuryCost, PER_INJURY_BONUS, worthOf } from './worth.ts';

/** Within this many squares, an opponent bears on the ball. */
const NEAR = 6;
/** Within this many rows of the carrier, he is in the way. */
export const LANE = 2;
/** The share of a sack's worth that Strip Ball wins with a push. */
const STRIPPED = 0.9;
/** The chance that Foul Appearance does not put a blocker off. */
const STOMACHS_HIM = 5 / 6;

/** What it is worth to have this opponent out of the way, apart from any harm done to him. */
function nuisanceOf(o: Outlook, target: Player): number {
  const { s, weights, settings, focus } = o;
  if (target === s.carrier)
    return (weights.sack * (isInRange(o, target) ? weights.lastDitch : 1) * (1 + settings.pressure)) / 2;
  const square = s.square(target);
  const away = distance(square, focus);
  const engaged = weights.engaged * s.zonesOn(o.side, square);
  const nearness = Math.max(0, 1 - (away - 1) / NEAR);
  if (o.theyHold) return engaged + weights.nearTheirBall * nearness + (isInRange(o, target) ? weights.stopReceiver : 0);
  if (away === 1) return engaged + (o.weHold ? weights.freeCarrier : weights.clearBall);

  const ahead = o.toGo(focus) - o.toGo(square);
  const inTheWay = o.weHold && ahead > 0 && ahead <= NEAR && Math.abs(yOf(square) - yOf(focus)) <= LANE;
  const scoring = inTheWay && o.toGo(focus) <= s.ma(s.carrier) + mostGoForIts(s, s.carrier);
  return (
    engaged + weights.nearBall * nearness + (inTheWay ? weights.inTheWay : 0) + (scoring ? weights.lastInTheWay : 0)
  );
}

/** The points for felling an opponent, with these bonuses to the armour and injury rolls. */
export function prizeFor(o: Outlook, target: Player, armour: number, injury: number): number {
  const harm = chanceToBreakArmour(o.s, target, armour) * injuryCost(o, target) * (1 + PER_INJURY_BONUS * injury);
  return o.weights.prone + o.settings.violence * harm + nuisanceOf(o, target);
}

export function isByCrowd(o: Outlook, square: Square): boolean {
  return o.toSideline(square) === 0 || o.toGo(square) === 0 || o.foeToGo(square) === 0;
}

function isPushedIntoCrowd(o: Outlook, target: Player, from: Square): boolean {
  const { s } = o;
  const square = s.square(target);
  if (!isByCrowd(o, square)) return false;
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
  #trade = 0;
  #trust = 0;
  #standingFelled = 0;
  #standingPushed = 0;
  readonly #odds = new BlockOdds();

  of(o: Outlook, blocker: Player, target: Player): this {
    const { s, weights } = o;
    this.#o = o;
    this.#blocker = blocker;
    this.#target = target;
    this.felled = this.#standingFelled = prizeFor(o, target, armourBonus(s, blocker), injuryBonus(s, blocker));

    let share = 0;
    if (stripsBall(s, blocker, target)) share = STRIPPED;
    else if (target !== s.carrier && !o.theyHold && distance(s.square(target), o.focus) === 1)
      share = weights.shoveFromBall;
    this.pushed = this.#standingPushed = s.has(target, Skill.StandFirm)
      ? 0
      : weights.shove + (share > 0 ? share * nuisanceOf(o, target) : 0);
    this.fallen = -fallCost(o, blocker) - weights.turnover - (blocker === s.carrier ? weights.sack : 0);
    this.#odds.between(s, blocker, target);
    // About half of the falls of a blocker without Block are Both Down, which may take the target with him.
    const trades = fellsBlocker(s, Face.BothDown, blocker) && fellsTarget(s, Face.BothDown, blocker, target);
    this.#trade = trades ? this.felled / 2 : 0;
    this.#trust = o.rerollTrust(blocker);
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
    const { fells, pushes, falls } = this.#odds.on(dice);
    const cost = this.#o.caution * this.fallen + (dice > 0 ? this.#trade : 0);
    this.risk = falls;
    return fells * this.felled + pushes * this.pushed + falls * cost;
  }

  /** The points for the whole block, between these totals of ST, with the skills that change the dice and a re-roll. */
  weigh(attack: number, defence: number): number {
    const { s } = this.#o;
    const shortfall = s.st(this.#target) - s.st(this.#blocker);
    const value = this.#weighWith(0, attack, defence);
    if (shortfall <= 0 || !s.has(this.#blocker, Skill.Dauntless)) return value;
    const { risk } = this;
    const dares = chanceOf2D6(s.st(this.#target) + 1);
    const undaunted = this.#weighWith(shortfall, attack, defence);
    this.risk = risk + dares * (this.risk - risk);
    return value + dares * (undaunted - value);
  }

  #weighWith(courage: number, attack: number, defence: number): number {
    const o = this.#o;
    const { s } = o;
    const blocker = this.#blocker;
    let value = this.throwOf(diceFor(attack + courage, defence));
    let { risk } = this;
    if (s.has(blocker, Skill.Frenzy) && this.pushed < this.felled) {
      // The second block is thrown a square further on, where the assists are seldom as good.
      const { pushes } = this.#odds;
      value += pushes * this.throwOf(diceFor(Math.max(s.st(blocker), attack - 1) + courage, defence));
      risk += pushes * this.risk;
    }
    const rescued = risk * this.#trust;
    if (rescued > 0) value += rescued * Math.max(0, value - this.fallen - o.rerollPrice);
    const thrown = s.has(this.#target, Skill.FoulAppearance) ? STOMACHS_HIM : 1;
    this.risk = thrown * (risk - rescued * (1 - risk));
    return thrown * value;
  }
}
