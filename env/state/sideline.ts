import { hasBit } from '../bits.ts';
import type { Card } from '../cards/cards.ts';
import { Harm, type Service, type Staff } from '../league-match/terms.ts';
import { Counters } from './counters.ts';
import { Byte, CARD_WORDS, Short, Word } from './layout.ts';
import type { Player, Side } from './terms.ts';

const GOLD_UNIT = 1000;
/** A serious injury is kept as its D66, which is above every `Harm`. */
const LOWEST_D66 = 11;

/** The fourth layer of `State`: what only a league match changes. Both coaches may know all of it. */
// prettier-ignore
export class Sideline extends Counters {
  // Cards.
  cardsLeft(side: Side): number { return this.bytes[Byte.cardsLeft + side]; }
  setCardsLeft(side: Side, count: number): void { this.setTrack(Byte.cardsLeft + side, count); }
  hasPlayed(side: Side, card: Card): boolean { return hasBit(this.words[Word.cardsPlayed + side * CARD_WORDS + (card >> 5)], card & 31); }
  setPlayed(side: Side, card: Card): void { this.words[Word.cardsPlayed + side * CARD_WORDS + (card >> 5)] |= 1 << (card & 31); }
  /** Whether a card has changed someone's characteristics for this turn. */
  get statsChanged(): boolean { return this.bytes[Byte.statsChanged] !== 0; }
  set statsChanged(changed: boolean) { this.bytes[Byte.statsChanged] = Number(changed); }
  /** What Going For It needs this turn beyond the usual, through Greased Shoes. */
  get goForItPenalty(): number { return this.bytes[Byte.goForItPenalty]; }
  set goForItPenalty(penalty: number) { this.setTrack(Byte.goForItPenalty, penalty); }

  // Staff.
  /** A bit for each `Service` that the side has, and has yet to use. */
  services(side: Side): number { return this.bytes[Byte.services + side]; }
  hasService(side: Side, service: Service): boolean { return hasBit(this.services(side), service); }
  addService(side: Side, service: Service): void { this.setTrack(Byte.services + side, this.services(side) | (1 << service)); }
  clearService(side: Side, service: Service): void { this.setTrack(Byte.services + side, this.services(side) & ~(1 << service)); }
  /** The one who took A Better Offer. */
  staffLost(side: Side): Staff | null { return this.bytes[Byte.staffLost + side] === 0 ? null : ((this.bytes[Byte.staffLost + side] - 1) as Staff); }
  setStaffLost(side: Side, staff: Staff): void { this.bytes[Byte.staffLost + side] = staff + 1; }

  // What outlasts the match.
  goldSpent(side: Side): number { return this.shorts[Short.goldSpent + side] * GOLD_UNIT; }
  addGoldSpent(side: Side, gold: number): void { this.shorts[Short.goldSpent + side] += gold / GOLD_UNIT; }
  boughtReroll(side: Side): boolean { return this.bytes[Byte.boughtReroll + side] !== 0; }
  setBoughtReroll(side: Side): void { this.bytes[Byte.boughtReroll + side] = 1; }
  /** Whether A Large Donation has taken its winnings. */
  donated(side: Side): boolean { return this.bytes[Byte.donated + side] !== 0; }
  setDonated(side: Side): void { this.bytes[Byte.donated + side] = 1; }
  conceded(side: Side): boolean { return this.bytes[Byte.conceded + side] !== 0; }
  setConceded(side: Side): void { this.bytes[Byte.conceded + side] = 1; }

  /** A casualty's result on the casualty table, and `Harm.None` for anyone else. */
  fate(player: Player): Harm { return this.d66(player) === null ? (this.bytes[Byte.fates + player] as Harm) : Harm.SeriousInjury; }
  setFate(player: Player, fate: Harm): void { this.bytes[Byte.fates + player] = fate; }
  /** Null unless he is seriously injured. */
  d66(player: Player): number | null { return this.bytes[Byte.fates + player] < LOWEST_D66 ? null : this.bytes[Byte.fates + player]; }
  setD66(player: Player, d66: number): void { this.bytes[Byte.fates + player] = d66; }
}
