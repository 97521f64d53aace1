import { hasBit } from '../bits.ts';
import { CARDS, type Card, type Hands, type Moments } from '../cards/cards.ts';
import { NO_DICE, type Dice } from '../dice/dice.ts';
import type { Spell } from '../league-match/terms.ts';
import type { Skill } from '../skills/skills.ts';
import { NOWHERE, type Square } from '../square.ts';
import { Byte, NOTES_A_SIDE, PLAYER_TALLIES, Records, Short, TALLIES, TURNOVERS } from './layout.ts';
import { Stack } from './stack.ts';
import type { PlayerTally, Tally, Turnover } from './tallies.ts';
import { Ball, NOBODY, PlayerAction, playerOf, SIDES, type KickOffEvent, type Player, type Side } from './terms.ts';

/** What a roll that the kick-off table calls for settles. */
export type Matter = 'contest' | 'turns lost' | 'how many' | 'victim';

/** Hears of what leaves no trace in the state. */
export interface Listener {
  skillUsed(player: Player, skill: Skill): void;
  kickOffEvent(event: KickOffEvent): void;
  /** The next dice are rolled for this player. `figure` is an attempt's `need`, or what is added to armour or injury. */
  rollsFor?(player: Player, figure?: number): void;
  /** The next dice are the kick-off table's, for this side. `support` is what it adds in a contest. */
  rollsAbout?(matter: Matter, side: Side, support: number): void;
  /** The top frame is about to run, or to be put to a coach. */
  nextFrame?(): void;
  cardPlayed?(side: Side, card: Card): void;
  spellCast?(side: Side, spell: Spell): void;
  /** In a league match, he has been carried off for good, and his fate is settled. */
  casualty?(player: Player): void;
  /** `player` is the apothecary's patient, before the roll, or the one whom the necromancer raises. */
  staffUsed?(side: Side, staff: 'apothecary' | 'necromancer', player: Player): void;
}

export type Changes = Pick<State, 'touched' | 'touchedFlags' | 'touchedTracks'>;

const LARGEST_PLAYER_TALLY = 255;
const NO_HANDS: Hands = [[], []];

/** All that changes in a match, in one buffer behind named accessors. The dice and the listener lie outside it. */
export class State extends Stack {
  dice: Dice = NO_DICE;
  listener: Listener | undefined = undefined;
  /** As they were dealt. They are secret, so they lie outside the buffer, and the state that a view shows has none. */
  hands: Hands = NO_HANDS;
  /** The moments of both hands' cards, and a bit for each card's number modulo 32. They rule out most questions at once. */
  private handMoments: Moments = 0;
  private handBits = 0;

  /** Empties the pitch and the tracks, and puts the fixture's players in Reserves. */
  clear(): void {
    this.bytes.fill(0);
    this.setHands(NO_HANDS);
    this.markOutPitch();
    this.setBall(Ball.Out, NOWHERE);
    this.actor = this.target = this.secondTarget = NOBODY;
    this.action = PlayerAction.None;
    for (const side of SIDES) {
      const { players } = this.fixture.lineups[side];
      for (let slot = 0; slot < players.length; slot++) this.addPlayer(playerOf(side, slot), players[slot]);
    }
  }

  copyFrom(other: StateView): void {
    this.fixture = other.fixture;
    if (this.hands !== other.hands) this.setHands(other.hands);
    this.bytes.set(other.bytes);
  }

  setHands(hands: Hands): void {
    this.hands = hands;
    this.handMoments = this.handBits = 0;
    for (const hand of hands) {
      for (const card of hand) {
        this.handMoments |= CARDS[card].moment;
        this.handBits |= 1 << card;
      }
    }
  }

  /** Whether the side has this card still to play. */
  holds(side: Side, card: Card): boolean {
    return hasBit(this.handBits, card) && this.hands[side].includes(card) && !this.hasPlayed(side, card);
  }

  /** Whether it has one to play at any of these moments. */
  holdsAnyFor(side: Side, moments: Moments): boolean {
    if ((this.handMoments & moments) === 0) return false;
    const hand = this.hands[side];
    for (let index = 0; index < hand.length; index++) if (this.isTimely(side, hand[index], moments)) return true;
    return false;
  }

  /** Whether a card of its hand is still to play, and is for one of these moments. */
  isTimely(side: Side, card: Card, moments: Moments): boolean {
    return (CARDS[card].moment & moments) !== 0 && !this.hasPlayed(side, card);
  }

  /** `has`, for a skill that takes effect if he has it: it also tells the listener, and is called for that alone too. */
  uses(player: Player, skill: Skill): boolean {
    if (!this.has(player, skill)) return false;
    this.listener?.skillUsed(player, skill);
    return true;
  }

  /** Moves a player to an empty square, with the ball if he holds it. */
  move(player: Player, to: Square): void {
    this.relocate(player, to);
    if (player === this.carrier) this.shorts[Short.ball] = to;
  }

  /** Puts the ball in nobody's hands. */
  setBall(state: Ball, square: Square): void {
    this.bytes[Byte.ballState] = state;
    this.bytes[Byte.carrier] = NOBODY;
    this.shorts[Short.ball] = square;
  }

  setCarrier(player: Player): void {
    this.setBall(Ball.Carried, this.square(player));
    this.bytes[Byte.carrier] = player;
  }

  tally(side: Side, tally: Tally): number {
    return this.shorts[Records.tallies + side * TALLIES + tally];
  }

  addTally(side: Side, tally: Tally): void {
    this.shorts[Records.tallies + side * TALLIES + tally]++;
  }

  turnovers(side: Side, cause: Turnover): number {
    return this.shorts[Records.turnovers + side * TURNOVERS + cause];
  }

  addTurnover(side: Side, cause: Turnover): void {
    this.shorts[Records.turnovers + side * TURNOVERS + cause]++;
  }

  playerTally(player: Player, tally: PlayerTally): number {
    return this.bytes[Records.playerTallies + player * PLAYER_TALLIES + tally] & 0xff;
  }

  addPlayerTally(player: Player, tally: PlayerTally): void {
    if (this.playerTally(player, tally) === LARGEST_PLAYER_TALLY) return;
    this.bytes[Records.playerTallies + player * PLAYER_TALLIES + tally]++;
  }

  /** Counts a random number drawn by the side's coach, and returns how many came before it. */
  addDraw(side: Side): number {
    return this.words[Records.draws + side]++;
  }

  /** A window on the part of the buffer that is kept for the side's coach. */
  notesOf(side: Side): Int16Array {
    const start = Records.notes + side * NOTES_A_SIDE;
    return this.shorts.subarray(start, start + NOTES_A_SIDE);
  }
}

type Changing =
  | `${'set' | 'add' | 'clear' | 'push' | 'pop'}${Capitalize<string>}`
  | ('ask' | 'queue' | 'deliver' | 'unwind' | 'place' | 'move' | 'remove' | 'updateZone' | 'copyFrom' | 'notesOf')
  | ('dice' | 'listener' | keyof Changes);

/** A state that may be read but not changed. */
export type StateView = Readonly<Omit<State, Changing> & Pick<State, 'pushDirection'>>;
