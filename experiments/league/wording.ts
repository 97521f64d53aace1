/** A league's figures in words, for the verdict, the terminal and the report alike. */
import { decimal, percent, points, signed, whole, withRange, type Format } from '../reports/format.ts';
import type { LeagueMeasure, LeagueSummary, Mean, Outlook, Prospects, SeasonTable, Versus } from './summary.ts';

/** A header, and rows whose first cell names them. */
export type Sheet = readonly [header: string[], rows: string[][]];

const tenths: Format = (value) => value.toFixed(1);
const signedTenths: Format = (value) => signed(value, 1);
const thousands: Format = (gold) => `${whole(Math.round(gold / 100) / 10)}k`;
const signedThousands: Format = (gold) => `${signed(gold / 1000, 1)}k`;

export const MEASURES: Readonly<Record<LeagueMeasure, readonly [label: string, level: Format, change: Format]>> = {
  touchdowns: ['Touchdowns a match', decimal, signed],
  casualties: ['Casualties a match', decimal, signed],
  deaths: ['Deaths a match', decimal, signed],
  winnings: ['Winnings for a team, a match', thousands, signedThousands],
  rolls: ['Star Player rolls for a team, a season', decimal, signed],
  rating: ['Rating at the end', tenths, signedTenths],
  ratingGap: ['Highest rating less the lowest', tenths, signedTenths],
  treasury: ['Treasury at the end', thousands, signedThousands],
  fanFactor: ['Fan factor at the end', tenths, signedTenths],
  dominance: ['Share of titles won by the best team', percent, points],
};
const MEASURE_NAMES = Object.keys(MEASURES) as LeagueMeasure[];

export const ON_SCORES = 'A score counts regular matches, at 1 for a win and 1/2 for a draw.';
export const ON_CHANGES = 'About one interval in twenty leaves out zero by luck. The verdict allows for that.';

const FINISHES = { champion: 'Champion', final: 'Runner-up', 'semi-final': 'Semi-final', regular: '' } as const;

export function meanText({ value, interval }: Mean, format: Format): string {
  return interval ? withRange({ value, interval }, format) : format(value);
}

export function standingsSheet({ standings }: SeasonTable): Sheet {
  const rows = standings.map(({ name, points, won, drawn, lost, touchdowns, conceded, rating, finish }, above) => [
    `${above + 1}. ${name}`,
    whole(points),
    [won, drawn, lost].join('-'),
    `${touchdowns}-${conceded}`,
    whole(rating),
    FINISHES[finish],
  ]);
  return [['', 'Points', 'W-D-L', 'Touchdowns', 'Rating', 'Play-offs'], rows];
}

export function prospectsSheet(heading: string, all: readonly Prospects[], { repeats, seasons }: LeagueSummary): Sheet {
  const rows = all.map(({ name, titles, titleOdds, score, lastScore, growth }) => [
    name,
    repeats > 1 ? meanText(titleOdds, percent) : whole(titles),
    meanText(score, percent),
    ...(seasons > 1 ? [meanText(lastScore, percent)] : []),
    meanText(growth, (value) => signed(value, repeats > 1 ? 1 : 0)),
  ]);
  const last = seasons > 1 ? [`In season ${seasons}`] : [];
  return [[heading, repeats > 1 ? 'Title odds' : 'Titles', 'Score', ...last, 'Rating growth'], rows];
}

export function measuresSheet({ rules, measures }: Outlook, versus: Versus | null): Sheet {
  const rows = MEASURE_NAMES.map((name) => {
    const [label, level, change] = MEASURES[name];
    if (!versus) return [label, meanText(measures[name], level)];
    const levels = [measures, versus.measures].map((means) => level(means[name].value));
    return [label, ...levels, meanText(versus.changes.measures[name], change)];
  });
  return [['', rules, ...(versus ? [versus.rules, 'Change'] : [])], rows];
}

export function changesSheet({ rules, teams, changes }: Versus): Sheet {
  const rows = changes.teams.map(({ titleOdds, score, rating }, team) => [
    teams[team].name,
    meanText(titleOdds, points),
    meanText(score, points),
    meanText(rating, signedTenths),
  ]);
  return [[`Change under ${rules}`, 'Title odds', 'Score', 'Rating'], rows];
}
