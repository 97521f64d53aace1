/** The columns of a league's CSV files, each beside what it holds. */
import { CARDS } from '../../env/cards/cards.ts';
import { inWords, namesOf } from '../../env/enum.ts';
import type { SideResult } from '../../env/league-match/result.ts';
import type { Purchase } from '../../env/league/market.ts';
import type { Aftermath } from '../../env/league/post-match.ts';
import type { PreMatch, Preparation } from '../../env/league/pre-match.ts';
import { bandOf, DEEDS, type LeagueTables } from '../../env/league/tables.ts';
import { injuryOf } from '../../env/league/toll.ts';
import { SIDE_NAMES, Weather, type Side } from '../../env/state/terms.ts';
import type { Lineup } from '../../env/lineup.ts';
import { STATS } from '../../env/teams/races.ts';
import type { BySide } from '../matches/batch.ts';
import { csvCell, csvLine, forEachEnd, MATCH_COLUMNS } from '../matches/lines.ts';
import type { LeagueMatch } from './batch.ts';
import type { Biography, Sequel } from './dossier.ts';

/** All that is known of one side of a finished match. */
export interface SideStory {
  readonly name: string;
  readonly manager: string;
  readonly preparation: Preparation;
  readonly lineup: Lineup;
  readonly result: SideResult;
  readonly aftermath: Aftermath;
  readonly sequel: Sequel;
}

type Cell = string | number;

const WEATHER_NAMES = namesOf(Weather).map((name) => inWords(name));

const listed = (items: readonly { readonly name: string }[]): string => items.map(({ name }) => name).join(', ');
const costOf = (purchases: readonly Purchase[]): number => purchases.reduce((sum, { cost }) => sum + cost, 0);

const SIDE_COLUMNS: Readonly<Record<string, (side: SideStory) => Cell>> = {
  rating: ({ preparation }) => preparation.rating,
  bonus_cards: ({ preparation }) => preparation.bonusCards,
  bonus_mvps: ({ preparation }) => preparation.bonusMvps,
  winnings: ({ aftermath }) => aftermath.winnings,
  paid: ({ aftermath }) => aftermath.paid,
  prize: ({ aftermath }) => aftermath.prize,
  spent: ({ preparation, result, aftermath }) =>
    costOf(preparation.freebooters) + result.goldSpent + costOf(aftermath.purchases),
  gold_lost: ({ aftermath }) => aftermath.goldLost,
  treasury: ({ aftermath }) => aftermath.team.treasury,
  fan_factor: ({ aftermath }) => aftermath.team.fanFactor,
  new_rating: ({ aftermath }) => aftermath.rating,
  manager: ({ manager }) => manager,
  freebooters: ({ preparation }) => listed(preparation.freebooters),
  cards_played: ({ result }) => listed(result.cardsPlayed.map((card) => CARDS[card])),
  dismissed: ({ aftermath }) => listed(aftermath.dismissed),
  bought: ({ aftermath }) => listed(aftermath.purchases),
};
const SIDE_CELLS = Object.values(SIDE_COLUMNS);

// prettier-ignore
export const MATCHES_HEADER = csvLine([
  ...MATCH_COLUMNS,
  'league', 'season', 'round', 'stage', 'weather', 'gate',
  ...forEachEnd(Object.keys(SIDE_COLUMNS)),
]);

/** The cells that a league adds to a row of `matches.csv`. */
export function leagueCells(match: LeagueMatch, { weather, gate }: PreMatch, [home, away]: BySide<SideStory>): Cell[] {
  const cells = [match.league, match.season, match.round, match.occasion.stage, WEATHER_NAMES[weather], gate];
  for (const cellOf of SIDE_CELLS) cells.push(cellOf(home), cellOf(away));
  return cells;
}

// prettier-ignore
export const APPEARANCES_HEADER = csvLine([
  'match', 'side', 'team', 'player', 'number', 'name', 'position', ...DEEDS, 'spp', 'gains', 'fate', 'injury',
]);

/** A row for each player who was available. There are many, so only the cells that need it are quoted. */
export function appearanceLines(match: number, side: Side, story: SideStory, tables: LeagueTables): string {
  const { lineup, result, aftermath, sequel } = story;
  const start = `${match},${SIDE_NAMES[side]},${csvCell(story.name)}`;
  const rows = result.players.map((played, place) => {
    const { number, completions, casualties, interceptions, touchdowns, mvps, spp, rolls } = aftermath.awards[place];
    const { name, position } = lineup.players.find((player) => player.number === number)!;
    const who = `${sequel.played.get(number)?.id ?? ''},${number},${csvCell(name)},${csvCell(position)}`;
    const gains = rolls.length > 0 ? csvCell(rolls.flatMap(({ gain }) => gain ?? []).join(', ')) : '';
    const harm = `${played.fate},${csvCell(injuryOf(played, tables)?.name ?? '')}`;
    return `${start},${who},${completions},${casualties},${interceptions},${touchdowns},${mvps},${spp},${gains},${harm}\n`;
  });
  return rows.join('');
}

// prettier-ignore
export const PLAYERS_HEADER = csvLine([
  'league', 'rules', 'team', 'player', 'number', 'name', 'position', 'status', 'joined', 'matches', ...DEEDS,
  'starting_spp', 'spp', 'title', 'rolls', ...STATS, 'skills', 'injuries',
]);

/** A player's whole career. `whose` is his league's number, and the names of its ruleset and his team. */
export function playerLine(whose: readonly Cell[], player: Biography, tables: LeagueTables): string {
  const { id, number, name, position, status, joined, matches, startingSpp, spp, skills, injuries } = player;
  const { title, rolls } = bandOf(tables.experience, spp);
  // prettier-ignore
  return csvLine([
    ...whose, id, number, name, position, status, joined, matches, ...DEEDS.map((deed) => player[deed]),
    startingSpp, spp, title, rolls, ...STATS.map((stat) => player[stat]), skills.join(', '), injuries.join(', '),
  ]);
}
