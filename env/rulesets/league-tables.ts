/** Reads the `league` of a ruleset file. A table of rows is replaced whole; any other keeps the card's values for what it leaves out. */
import * as z from 'zod/mini';
import { boundedList, fields, gold, label, oneOfNames, reading, wholeNumber } from '../input/fields.ts';
import { InputError, quoted } from '../input/input-error.ts';
import { nameKey } from '../input/names.ts';
import { increaseOf, LEAGUE_CARD, PLAIN_TROPHY, type Band, type LeagueTables } from '../league/tables.ts';
import { changedStat, readInjuries } from '../teams/read-players.ts';

const MOST_ROWS = 50;
/** With three cards from the roll and one from a trophy, these fill a hand. */
const MOST_BONUS_CARDS = 4;
const MOST_ROLLS = 20;

const from = wholeNumber(0, 1_000_000_000);
const modifier = wholeNumber(-99, 99);
const count = wholeNumber(0, 99);
const name = z.pipe(label, z.string().check(z.minLength(1)));

function checkEdges(edges: readonly number[], lowest: number): void {
  if (!(edges[0] <= lowest))
    throw new InputError(`must begin with an entry from ${lowest}, the lowest that can come up.`);
  const place = edges.findIndex((edge, index) => index > 0 && edge <= edges[index - 1]);
  if (place > 0) throw new InputError(`must rise, but goes from ${edges[place - 1]} to ${edges[place]}.`);
}

/** Rows that cover every number from `lowest` up, in any order. */
function bands<Row extends Band>(row: z.ZodMiniType<Row>, lowest: number): z.ZodMiniType<readonly Row[]> {
  const inOrder = (rows: Row[]): readonly Row[] => {
    const sorted = rows.toSorted((a, b) => a.from - b.from);
    checkEdges(
      sorted.map((band) => band.from),
      lowest,
    );
    return sorted;
  };
  return z.pipe(boundedList(row, MOST_ROWS), reading(inOrder));
}

/** Values of one kind, each the card's unless it is given. */
function amending<Key extends string>(
  card: Readonly<Record<Key, number>>,
  value: z.ZodMiniType<number>,
): z.ZodMiniType<Record<Key, number>> {
  const shape = Object.entries<number>(card).map(([key, usual]) => [key, z._default(value, usual)]);
  return fields(Object.fromEntries(shape)) as z.ZodMiniType<Record<Key, number>>;
}

const effect = z.pipe(
  z.string(),
  reading((text: string) => {
    const marks = readInjuries(text);
    const lasting = marks.filter((mark) => mark !== 'M');
    if (lasting.length > 1) throw new InputError(`can leave one lasting mark, not ${quoted(text)}.`);
    return lasting[0] ?? 'M';
  }),
);

const advance = z.pipe(
  z.string(),
  reading((text: string) => {
    const stat = changedStat(text, '+');
    if (stat) return increaseOf(stat);
    if (['skill', 'newskill'].includes(nameKey(text))) return 'skill' as const;
    throw new InputError(`must be "skill" or an increase such as "+1 MA", not ${quoted(text)}.`);
  }),
);

type Winnings = LeagueTables['winnings'];

const winnings = z.pipe(
  fields({
    ratings: z.optional(z.readonly(boundedList(from, MOST_ROWS))),
    gates: z.optional(bands(fields({ from, modifiers: z.readonly(boundedList(modifier, MOST_ROWS)) }), 0)),
    won: z.optional(modifier),
    gold: z.optional(gold),
  }),
  reading((given: Partial<Winnings>): Winnings => {
    const card = LEAGUE_CARD.winnings;
    const { ratings = card.ratings, gates = card.gates, won = card.won, gold: perPip = card.gold } = given;
    checkEdges(ratings, 0);
    const odd = gates.find(({ modifiers }) => modifiers.length !== ratings.length);
    if (!odd) return { ratings, gates, won, gold: perPip };
    throw new InputError(
      `has ${ratings.length} ratings, but ${odd.modifiers.length} modifiers for the gate from ${odd.from}.`,
    );
  }),
);

const experience = z.pipe(
  bands(fields({ from, title: name, rolls: wholeNumber(0, MOST_ROLLS) }), 0),
  reading((rows: LeagueTables['experience']) => {
    const fall = rows.find(({ rolls }, index) => index > 0 && rolls < rows[index - 1].rolls);
    if (fall) throw new InputError(`counts rolls in all, so they cannot fall, as they do at ${fall.from}.`);
    return rows;
  }),
);

const trophy = fields({
  name,
  winner: z._default(gold, PLAIN_TROPHY.winner),
  runnerUp: z._default(gold, PLAIN_TROPHY.runnerUp),
  dice: z._default(count, PLAIN_TROPHY.dice),
  fanFactor: z._default(count, PLAIN_TROPHY.fanFactor),
  benefit: z._default(oneOfNames('benefit', ['none', 'wizard', 'card']), PLAIN_TROPHY.benefit),
});

export const leagueTables: z.ZodMiniType<Partial<LeagueTables>> = fields({
  gate: z.optional(amending(LEAGUE_CARD.gate, wholeNumber(0, 100_000))),
  handicap: z.optional(bands(fields({ from, cards: wholeNumber(0, MOST_BONUS_CARDS), mvps: count }), 0)),
  winnings: z.optional(winnings),
  seriousInjuries: z.optional(bands(fields({ from: wholeNumber(0, 66), name, effect }), 11)),
  awards: z.optional(amending(LEAGUE_CARD.awards, count)),
  experience: z.optional(experience),
  starPlayerRoll: z.optional(bands(fields({ from: wholeNumber(0, 12), result: advance }), 2)),
  fanFactor: z.optional(amending(LEAGUE_CARD.fanFactor, modifier)),
  prices: z.optional(amending(LEAGUE_CARD.prices, gold)),
  points: z.optional(amending(LEAGUE_CARD.points, modifier)),
  trophies: z.optional(boundedList(trophy, MOST_ROWS).check(z.minLength(1))),
});
