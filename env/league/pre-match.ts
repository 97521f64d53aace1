/** The card's pre-match sequence. */
import { CARDS, Deck, DECK_NAMES, type Card, type Hands } from '../cards/cards.ts';
import { Decks, rollHandSize } from '../cards/decks.ts';
import type { Dice } from '../dice/dice.ts';
import { weatherOn } from '../rules/weather.ts';
import { otherSide, type Weather } from '../state/terms.ts';
import type { TeamPlayer } from '../teams/player.ts';
import { raceOf } from '../teams/races.ts';
import type { Team } from '../teams/team.ts';
import { teamRating } from '../teams/value.ts';
import { sitsOut } from './injuries.ts';
import { chosenName, type Desk } from './manager.ts';
import { hireFreebooters, type Purchase } from './market.ts';
import {
  bothSides,
  deskOf,
  diceFor,
  roll,
  Sequence,
  type BothSides,
  type Conditions,
  type Meeting,
} from './meeting.ts';
import { cheapestFor, isFit, MOST_PLAYERS, recruit, withPlayers } from './roster.ts';
import { bandOf, bonusAt, tablesOf, type LeagueTables } from './tables.ts';

/** How a side comes to the match. */
export interface Preparation {
  /** As it takes the field: with freebooters and borrowed players, and an M for each who misses the match. */
  readonly team: Team;
  readonly freebooters: readonly Purchase[];
  /** These two hold players' numbers. */
  readonly borrowed: readonly number[];
  readonly sittingOut: readonly number[];
  readonly rating: number;
  readonly bonusCards: number;
  readonly bonusMvps: number;
}

export interface PreMatch {
  readonly weather: Weather;
  readonly gate: number;
  readonly sides: BothSides<Preparation>;
  readonly hands: Hands;
  readonly overtime: boolean;
}

/** Those whom a team must borrow, besides `players`, to field `size`. */
function borrowedBy({ race }: Team, players: readonly TeamPlayer[], size: number): TeamPlayer[] {
  const borrowed: TeamPlayer[] = [];
  for (const fit = players.filter(isFit); fit.length + borrowed.length < size;) {
    borrowed.push(recruit(cheapestFor([...fit, ...borrowed], raceOf(race)), [...players, ...borrowed], 'borrowed'));
  }
  return borrowed;
}

function gateOf({ teams: [home, away], stage }: Meeting, { gate }: LeagueTables, dice: Dice): number {
  const fans = home.fanFactor + away.fanFactor;
  return (roll(dice, fans) + fans * bonusAt(stage, gate)) * gate.spectators;
}

function drawHand(team: Team, desk: Desk, bonusCards: number, extraEvents: number, decks: Decks, dice: Dice): Card[] {
  const size = rollHandSize(dice) + bonusCards + extraEvents;
  const hand: Card[] = [];
  for (let open = decks.open(hand); hand.length < size && open.length > 0; open = decks.open(hand)) {
    const isEvent = hand.length < extraEvents && open.includes(Deck.RandomEvents);
    const names = (isEvent ? [Deck.RandomEvents] : open).map((deck) => DECK_NAMES[deck]);
    const held = hand.map((card) => CARDS[card].name);
    const answer = names.length > 1 ? desk.manager.draw(desk.officeOf(team), names, held) : names[0];
    hand.push(decks.draw(DECK_NAMES.indexOf(chosenName(desk, 'draw', answer, names)) as Deck, dice));
  }
  return hand;
}

/** Rolls for niggling injuries, and borrows for those whom they keep out. */
function takeTheField(team: Team, alreadyBorrowed: readonly TeamPlayer[], size: number, dice: Dice) {
  const sittingOut = team.players.filter((player) => isFit(player) && sitsOut(player, dice));
  const own = team.players.map((player): TeamPlayer =>
    sittingOut.includes(player) ? { ...player, injuries: [...player.injuries, 'M'] } : player,
  );
  const borrowed = [...alreadyBorrowed, ...borrowedBy(team, [...own, ...alreadyBorrowed], size)];
  // A match has room for 16, so some who miss it may have to be left off the sheet.
  const leftOff = own
    .filter((player) => !isFit(player))
    .slice(0, Math.max(0, own.length + borrowed.length - MOST_PLAYERS));
  return {
    team: withPlayers(team, [...own.filter((player) => !leftOff.includes(player)), ...borrowed]),
    borrowed: borrowed.map(({ number }) => number),
    sittingOut: sittingOut.map(({ number }) => number),
  };
}

export function preMatch(
  meeting: Meeting,
  conditions: Conditions,
  dice = diceFor(meeting, Sequence.PreMatch),
): PreMatch {
  const { stage, teams, benefits } = meeting;
  const { rules, pitch } = conditions;
  const tables = tablesOf(rules);
  const desks = bothSides((side) => deskOf(meeting, conditions, side, Sequence.PreMatch));

  // 1. Freebooters, who do not count toward the rating, and borrowed players, who do.
  const hired = bothSides((side) => hireFreebooters(teams[side], desks[side], tables));
  const borrowed = hired.map(({ team }) => borrowedBy(team, team.players, pitch));
  const ratings = bothSides((side) =>
    teamRating({ ...hired[side].team, players: [...teams[side].players, ...borrowed[side]] }),
  );
  // 2. Weather.
  const weather = weatherOn(roll(dice, 2));
  // 3. The gate.
  const gate = gateOf(meeting, tables, dice);
  // 4. Handicap.
  const handicaps = bothSides((side) => {
    const gap = ratings[otherSide(side)] - ratings[side];
    return gap > 0 ? bandOf(tables.handicap, gap) : { cards: 0, mvps: 0 };
  });
  // 5. Special Play cards.
  const decks = new Decks();
  const hands = bothSides((side) => {
    const extraEvents = benefits[side].filter((benefit) => benefit === 'card').length;
    return drawHand(hired[side].team, desks[side], handicaps[side].cards, extraEvents, decks, dice);
  });
  // 6. Niggling injuries.
  const sides = bothSides((side): Preparation => {
    const { team, purchases: freebooters } = hired[side];
    const wizard = team.wizard || (benefits[side].includes('wizard') && raceOf(team.race).mayHireWizard);
    const { cards: bonusCards, mvps: bonusMvps } = handicaps[side];
    const fielded = takeTheField({ ...team, wizard }, borrowed[side], pitch, dice);
    return { ...fielded, freebooters, rating: ratings[side], bonusCards, bonusMvps };
  });
  return { weather, gate, sides, hands, overtime: stage !== 'regular' };
}
