import { countBits, lowestBit } from '../../env/bits.ts';
import { chanceOfD6, Roll, type Cuts } from '../../env/dice/dice.ts';
import { blockDice, blockerStrength } from '../../env/rules/strength.ts';
import { NOWHERE, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { Flag, NOBODY, PlayerAction, type Player } from '../../env/state/terms.ts';
import { BlockOdds } from '../script/block-odds.ts';
import { EvenDice } from '../search/even-dice.ts';

/** Rolls that end the turn when they fail, */
const RISKS = setOf(Roll.Dodge, Roll.GoForIt, Roll.Leap, Roll.PickUp, Roll.Pass, Roll.Catch);
/** those that only waste an action, and those on which the side wants a low number. */
const HINDRANCES = setOf(Roll.StandUp, Roll.BoneHead, Roll.ReallyStupid, Roll.FoulAppearance, Roll.HypnoticGaze);
const BEST_LOW = setOf(Roll.Interception, Roll.Tentacles);

function setOf(...rolls: Roll[]): ReadonlySet<Roll> {
  return new Set(rolls);
}

const odds = new BlockOdds();

/**
 * Dice with which every roll of the side's works and every block fells its target. They keep account of the luck that this
 * took. Two plans played with them differ by what they set out to do, where with real dice they would differ by chance.
 */
export class KindDice extends EvenDice {
  /** The chances, without re-rolls: of no turnover; of the rolls that concern the ball; and of felling their carrier. */
  safety = 1;
  ballChance = 1;
  sackChance = 1;
  /** The chances of a turnover, each times the players who would then not have acted. */
  earlyRisk = 0;
  /** The blocks, and how many of them would not in fact have felled anyone. */
  blocks = 0;
  misses = 0;
  readonly #s: StateView;
  /** Who threw the last block, and where its target stood, since Frenzy's second finds him elsewhere. */
  #blocker: Player = NOBODY;
  #blocked: Square = NOWHERE;

  constructor(s: StateView) {
    super(s);
    this.#s = s;
  }

  override begin(seed: number, sample: number): void {
    super.begin(seed, sample);
    this.safety = this.ballChance = this.sackChance = 1;
    this.earlyRisk = this.blocks = this.misses = 0;
    this.#blocker = NOBODY;
  }

  override roll(purpose: Roll, count: number, sides: number, cuts: Cuts): number {
    if (purpose === Roll.Block) this.#countBlock();
    else if (RISKS.has(purpose)) this.#countRoll(purpose, cuts);
    else if (BEST_LOW.has(purpose)) return count;
    else if (!HINDRANCES.has(purpose)) return super.roll(purpose, count, sides, cuts);
    return count * sides;
  }

  #countRoll(purpose: Roll, cuts: Cuts): void {
    const s = this.#s;
    // A pass has two cuts, and the higher is an accurate one's.
    const chance = chanceOfD6(cuts === 0 ? 0 : lowestBit(cuts & (cuts - 1) || cuts));
    const isFootwork = purpose === Roll.Dodge || purpose === Roll.GoForIt || purpose === Roll.Leap;
    if (!isFootwork || s.actor === s.carrier) this.ballChance *= chance;
    this.#risk(1 - chance);
  }

  #countBlock(): void {
    const s = this.#s;
    const { actor, target } = s;
    // Each of a block's dice is a roll of its own.
    if (actor === this.#blocker && s.square(target) === this.#blocked) return;
    this.#blocked = s.square(target);
    this.#blocker = actor;
    const strength = blockerStrength(s, actor, s.action === PlayerAction.Blitz && s.hasMoved);
    const { fells, falls } = odds.between(s, actor, target).on(blockDice(s, actor, target, s.square(actor), strength));
    this.blocks++;
    this.misses += 1 - fells;
    if (target === s.carrier) this.sackChance *= fells;
    if (actor === s.carrier) this.ballChance *= 1 - falls;
    this.#risk(falls);
  }

  #risk(chance: number): void {
    const s = this.#s;
    this.safety *= 1 - chance;
    this.earlyRisk += chance * countBits(s.onPitch(s.active) & ~s.withFlag(Flag.Acted));
  }
}
