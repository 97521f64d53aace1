/** The Special Play cards, as data. */
import type { ValueOf } from '../enum.ts';
import { InputError, quoted } from '../input/input-error.ts';
import { findByName } from '../input/names.ts';

/** Actions and observations use these numbers, so add new ones at the end. */
export const Card = {
  Assassin: 0,
  BadPress: 1,
  BananaSkin: 2,
  BlatantFoul: 3,
  BribeTheRef1: 4,
  BribeTheRef2: 5,
  CustardPie: 6,
  PitTrap: 7,
  GreasedShoes: 8,
  Stiletto: 9,
  BetterOffer: 10,
  LargeDonation: 11,
  AwayFansBanned: 12,
  BadHabits: 13,
  Bankruptcy: 14,
  BigMatch: 15,
  DoomAndGloom: 16,
  GrudgeMatch: 17,
  MagicPills: 18,
  MagicFoot: 19,
  MagicPotion: 20,
  MagicHelmet: 21,
  ExtraTraining: 22,
  MagicSponge: 23,
  PettySpite: 24,
  HealingScroll: 25,
  SpeedOfLight: 26,
  AwesomeStrength: 27,
  BoundingLeap: 28,
  SecretWay: 29,
  TimeWarp: 30,
  Obliteration: 31,
  EyeOfTheEagle: 32,
  MagicHand: 33,
  UnseenShield: 34,
  GraspingTentacles: 35,
  HawkfingsCurse: 36,
  MindBlow: 37,
  DelugeOfDespair: 38,
  LurvePotion: 39,
} as const;
export type Card = ValueOf<typeof Card>;

/** The cards that each side was dealt. */
export type Hands = readonly [home: readonly Card[], away: readonly Card[]];

export const Deck = { DirtyTricks: 0, RandomEvents: 1, MagicItems: 2 } as const;
export type Deck = ValueOf<typeof Deck>;

export const DECK_NAMES: readonly string[] = ['Dirty Tricks', 'Random Events', 'Magic Items'];

/** When a card may be played. Each is a bit, since one pause in play may be several moments at once. */
export const Moment = {
  /** In the middle of a rule, which offers the card itself. */
  Reaction: 0,
  BeforeMatch: 1 << 0,
  BeforeFirstSetUp: 1 << 1,
  BeforeSetUp: 1 << 2,
  AfterSetUp: 1 << 3,
  BeforeFirstKick: 1 << 4,
  BeforeTheirTurn: 1 << 5,
  TurnStart: 1 << 6,
  /** Between the actions of the holder's turn, and of either side's. */
  OwnTurn: 1 << 7,
  AnyTime: 1 << 8,
  Winnings: 1 << 9,
  /** These two are the wizard's. */
  BeforeOwnTurn: 1 << 10,
  AfterOwnTurn: 1 << 11,
} as const;
export type Moment = ValueOf<typeof Moment>;
export type Moments = number;

export interface CardInfo {
  readonly card: Card;
  readonly name: string;
  readonly deck: Deck;
  readonly copies: number;
  readonly moment: Moment;
  /** The moment and the effect, in words for the holder. */
  readonly when: string;
  readonly effect: string;
}

const MOMENTS_IN_WORDS: Readonly<Record<number, string>> = {
  [Moment.BeforeMatch]: 'Before the match',
  [Moment.BeforeFirstSetUp]: 'Before the first set-up',
  [Moment.BeforeSetUp]: 'Before a set-up',
  [Moment.AfterSetUp]: 'After a set-up',
  [Moment.BeforeFirstKick]: 'Before the first kick',
  [Moment.BeforeTheirTurn]: "Before the opponent's turn",
  [Moment.TurnStart]: 'At the start of any turn',
  [Moment.OwnTurn]: 'Between your actions',
  [Moment.AnyTime]: "Between either side's actions",
  [Moment.Winnings]: 'After the final whistle',
};

/** A reaction has words in place of its moment. */
type Row = readonly [card: Card, name: string, when: Moment | string, effect: string, copies?: number];

function deckOf(deck: Deck, rows: readonly Row[]): CardInfo[] {
  return rows.map(([card, name, when, effect, copies = 1]) =>
    typeof when === 'string'
      ? { card, name, deck, copies, moment: Moment.Reaction, when, effect }
      : { card, name, deck, copies, moment: when, when: MOMENTS_IN_WORDS[when], effect },
  );
}

/** Indexed by `Card`. */
// prettier-ignore
export const CARDS: readonly CardInfo[] = [
  ...deckOf(Deck.DirtyTricks, [
    [Card.Assassin, 'Assassin', Moment.AnyTime, 'An opponent falls, and takes an injury roll with no armour roll.'],
    [Card.BadPress, 'Bad Press', Moment.AnyTime, 'The other team loses a point of fan factor for good.'],
    [Card.BananaSkin, 'Banana Skin', 'An opponent steps next to your player', 'He falls, and rolls for armour.'],
    [Card.BlatantFoul, 'Blatant Foul', 'You foul', 'The victim is badly hurt (1-2), seriously injured (3-4) or dead (5-6), and the fouler is sent off.'],
    [Card.BribeTheRef1, 'Bribe the Ref 1', 'An opponent fouls unseen', 'He is sent off all the same.'],
    [Card.BribeTheRef2, 'Bribe the Ref 2', 'Your player is to be sent off', 'He stays, and there is no turnover.'],
    [Card.CustardPie, 'Custard Pie', Moment.OwnTurn, 'An opponent beside your standing player has no tackle zone this turn.'],
    [Card.PitTrap, 'Pit Trap', Moment.AnyTime, 'A standing opponent falls, and rolls for armour.'],
    [Card.GreasedShoes, 'Greased Shoes', Moment.BeforeTheirTurn, 'Going For It needs 2 more that turn, and 6 at most.'],
    [Card.Stiletto, 'Stiletto', 'Your player breaks armour', 'Add 2 to the injury roll.'],
  ]),
  ...deckOf(Deck.RandomEvents, [
    [Card.BetterOffer, 'A Better Offer', Moment.BeforeFirstSetUp, "One of the other team's staff quits, unless he is paid his cost and D6 x 10,000."],
    [Card.LargeDonation, 'A Large Donation', Moment.Winnings, 'Either team forfeits its winnings and gains a point of fan factor.'],
    [Card.AwayFansBanned, 'Away Fans Banned', Moment.BeforeFirstKick, "The other team's fan factor counts as 0 in this match."],
    [Card.BadHabits, 'Bad Habits', Moment.BeforeFirstSetUp, 'The other team loses a re-roll for good.'],
    [Card.Bankruptcy, 'Bankruptcy', Moment.Winnings, 'The other team loses its winnings and its treasury.'],
    [Card.BigMatch, 'Big Match', Moment.BeforeFirstSetUp, "Both teams' winnings double."],
    [Card.DoomAndGloom, 'Doom and Gloom', Moment.BeforeFirstSetUp, "The other team's re-rolls are halved for this match."],
    [Card.GrudgeMatch, 'Grudge Match', Moment.BeforeFirstSetUp, 'You may take any number of Foul actions in this match.'],
  ]),
  ...deckOf(Deck.MagicItems, [
    [Card.MagicPills, 'Magic Pills', Moment.AfterSetUp, 'Your players have +1 MA for the drive.'],
    [Card.MagicFoot, 'Magic Foot', 'Your kick is about to scatter', 'It comes down where it was aimed.'],
    [Card.MagicPotion, 'Magic Potion', Moment.AfterSetUp, 'For the drive, your player has nothing (1), +1 AG (2-3), +1 ST (4-5) or two actions a turn (6).'],
    [Card.MagicHelmet, 'Magic Helmet', Moment.AfterSetUp, 'Your player has +1 AV for good, within the usual caps.'],
    [Card.ExtraTraining, 'Extra Training', Moment.BeforeMatch, 'Have an extra re-roll for this match, or buy one for good at list price.', 2],
    [Card.MagicSponge, 'Magic Sponge', Moment.BeforeSetUp, 'Your knocked-out and badly hurt players go to Reserves.', 2],
    [Card.PettySpite, 'Petty Spite', Moment.BeforeMatch, 'An opponent misses each drive on a 4+.'],
    [Card.HealingScroll, 'Healing Scroll', 'Your player is injured', 'He is only prone.', 3],
    [Card.SpeedOfLight, 'Speed of Light', Moment.OwnTurn, 'A player who has yet to act has +D6 MA this turn.'],
    [Card.AwesomeStrength, 'Awesome Strength', Moment.OwnTurn, 'A player who has yet to act has +D6 ST this turn.'],
    [Card.BoundingLeap, 'Bounding Leap', 'Your player may move', 'He jumps up to 3 squares, with no roll and at no cost.'],
    [Card.SecretWay, 'Secret Way', Moment.OwnTurn, 'Your standing player goes to any empty square within D6, at no cost.'],
    [Card.TimeWarp, 'Time Warp', Moment.OwnTurn, 'A player who has yet to act may take two actions in a row.'],
    [Card.Obliteration, 'Obliteration', 'You are about to roll block dice', 'The result is Defender Down.'],
    [Card.EyeOfTheEagle, 'Eye of the Eagle', 'You are about to roll for a pass', 'It is accurate.'],
    [Card.MagicHand, 'Magic Hand', 'You try to intercept', 'It succeeds.'],
    [Card.UnseenShield, 'Unseen Shield', 'An opponent aims a pass', 'The ball comes down in a square of your choice under the ruler.'],
    [Card.GraspingTentacles, 'Grasping Tentacles', 'An opponent is about to roll for a dodge', 'He fails.'],
    [Card.HawkfingsCurse, "Hawkfing's Curse", 'An opponent is about to Go For It', 'He falls.'],
    [Card.MindBlow, 'Mind Blow', Moment.TurnStart, 'An opponent cannot move this turn, and defends at half ST.'],
    [Card.DelugeOfDespair, 'Deluge of Despair', Moment.BeforeTheirTurn, "The other team's MA is halved that turn."],
    [Card.LurvePotion, 'Lurve Potion', Moment.AnyTime, 'An opponent within 4 squares of a sideline goes into the crowd.'],
  ]),
];

/** A card by its name or its number. Throws `InputError` if there is none. */
export function cardOf(source: string | number): Card {
  if (typeof source === 'string') return findByName('card', source, CARDS).card;
  if (Number.isInteger(source) && source in CARDS) return source as Card;
  throw new InputError(`A card is a name, or a number from 0 to ${CARDS.length - 1}, not ${quoted(source)}.`);
}
