import { lowestBit } from '../bits.ts';
import { chanceOfD6 } from '../dice/dice.ts';
import { hasSkillReroll } from '../rules/rerolls.ts';
import { BLOCK_DIE, fellsTarget } from '../rules/strength.ts';
import { dodgeTarget, isTackled, leapTarget, mayBreakTackle, pickUpTarget, shakeOffTarget } from '../rules/targets.ts';
import { Skill } from '../skills/skills.ts';
import type { Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { NOBODY, sideAgainst, type Player } from '../state/terms.ts';

/** The chance that a player has come this far along a route, parted by the re-rolls that it took. */
export class OddsSoFar {
  /** With his Dodge re-roll still in hand. */
  fresh = 0;
  /** Without it, but with no other help. */
  spent = 0;
  /** What one re-roll from elsewhere, the team's or Pro's, would add. */
  rescued = 0;
  brokeTackle = false;
  /** The chance that this opponent has just shadowed him. */
  shadowed = 0;
  shadower: Player = NOBODY;

  get chance(): number {
    return this.fresh + this.spent;
  }

  setOff(s: StateView, player: Player): void {
    this.fresh = hasSkillReroll(s, player, Skill.Dodge) ? 1 : 0;
    this.spent = 1 - this.fresh;
    this.rescued = this.shadowed = 0;
    this.brokeTackle = false;
  }

  copyFrom(other: OddsSoFar): void {
    this.fresh = other.fresh;
    this.spent = other.spent;
    this.rescued = other.rescued;
    this.brokeTackle = other.brokeTackle;
    this.shadowed = other.shadowed;
    this.shadower = other.shadower;
  }

  /** A step out of a square that is marked, or may be by a shadower. Opponents are taken to do all that they can. */
  dodge(s: StateView, player: Player, from: Square, to: Square, marked: boolean): void {
    const opponents = sideAgainst(player);
    this.#slipTentacles(s, player, from);
    const breaks = marked && !this.brokeTackle && mayBreakTackle(s, player, from, to);
    const success = chanceOfD6(dodgeTarget(s, player, from, to, breaks ? s.st(player) : s.ag(player)));
    const needed = marked ? 1 : this.shadowed;
    this.brokeTackle ||= breaks;
    this.#roll(needed * (1 - success), success, this.fresh > 0 && !isTackled(s, player, from));

    const divers = s.markersWith(Skill.DivingTackle, opponents, from);
    if (divers !== 0) this.#scale(1 - chanceOfDivingTackle(s, lowestBit(divers), player));
    const shadowers = divers === 0 ? s.markersWith(Skill.Shadowing, opponents, from) : 0;
    if (shadowers !== 0) this.shadower = lowestBit(shadowers);
    const atHisHeels = shadowers === 0 ? this.shadowed : 1;
    this.shadowed = atHisHeels === 0 ? 0 : atHisHeels * chanceOfShadowing(s, this.shadower, player);
  }

  leap(s: StateView, player: Player, from: Square): void {
    const success = chanceOfD6(leapTarget(s, player));
    this.#slipTentacles(s, player, from);
    this.#roll(1 - success, success, false);
    this.shadowed = 0;
  }

  pickUp(s: StateView, player: Player, square: Square): void {
    const success = chanceOfD6(pickUpTarget(s, player, square));
    if (s.has(player, Skill.SureHands)) this.#scale(success * (2 - success));
    else this.#roll(1 - success, success, false);
  }

  #slipTentacles(s: StateView, player: Player, from: Square): void {
    if (s.markersWith(Skill.Tentacles, sideAgainst(player), from) === 0) return;
    const held = chanceOfD6(s.st(player));
    this.#roll(held, 1 - held, false);
  }

  #roll(failure: number, retry: number, dodgeRerolls: boolean): void {
    const { fresh, spent } = this;
    this.fresh = fresh * (1 - failure);
    this.spent = spent * (1 - failure) + (dodgeRerolls ? fresh * failure * retry : 0);
    this.rescued = this.rescued * (1 - failure) + (dodgeRerolls ? spent : fresh + spent) * failure * retry;
  }

  #scale(factor: number): void {
    this.fresh *= factor;
    this.spent *= factor;
    this.rescued *= factor;
  }
}

function chanceOfDivingTackle(s: StateView, tackler: Player, dodger: Player): number {
  let felling = 0;
  for (const face of BLOCK_DIE) if (fellsTarget(s, face, tackler, dodger)) felling++;
  return felling / BLOCK_DIE.length;
}

function chanceOfShadowing(s: StateView, shadower: Player, dodger: Player): number {
  let shaken = 0;
  for (let roll = 1; roll <= 6; roll++) shaken += chanceOfD6(shakeOffTarget(s, dodger, shadower, roll));
  return 1 - shaken / 6;
}
