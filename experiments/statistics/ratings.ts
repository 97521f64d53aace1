import { inv, sum } from 'jstat';
import { momentsOf } from './counts.ts';
import { ELO_PER_LOGIT, expectedScore } from './elo.ts';
import { Z95, type Interval } from './intervals.ts';
import { everyTwo, provenOrders, type PairingCounts } from './orders.ts';

export type { PairingCounts };

export interface Rating {
  /** Against the field's mean of 0. */
  elo: number;
  eloInterval: Interval;
  /** The contestants that this one is rated above. All such claims in a tournament hold together with 95% confidence. */
  above: number[];
}

type Matrix = number[][];

/** A pairing as the fit sees it. */
interface Meeting {
  a: number;
  b: number;
  pairs: number;
  score: number;
  squaredDeviations: number;
  /** Imagined pairs, half of them won and half lost, that keep a clean sweep's rating finite. */
  imagined: number;
}

const MOST_STEPS = 100;
const LONGEST_STEP_ELO = 200;
const SETTLED_ELO = 1e-9;

/**
 * Bradley-Terry ratings, in the contestants' order, fitted to all results at once. The intervals come from the sandwich
 * estimator, which measures how pairs really varied, and so allows for draws and for the link within a pair.
 */
export function fitRatings(contestants: number, pairings: readonly PairingCounts[]): Rating[] {
  const meetings = meetingsOf(contestants, pairings);
  const elos = solveRatings(contestants, meetings);
  const bread = inverseInformation(meetings, elos);
  const meat = laplacian(contestants, meetings, (meeting) => pointsVariance(meeting, expectedIn(meeting, elos)));
  const covariance = bread.map((row) => transform(bread, transform(meat, row)));
  // Points and ratings give the same order unless the pairings differ in length.
  const shown = provenOrders(contestants, pairings).filter(({ stronger, weaker }) => elos[stronger] > elos[weaker]);

  return elos.map((elo, contestant) => {
    const reach = Z95 * ELO_PER_LOGIT * Math.sqrt(covariance[contestant][contestant]);
    const above = shown.filter(({ stronger }) => stronger === contestant).map(({ weaker }) => weaker);
    return { elo, eloInterval: [elo - reach, elo + reach], above: above.toSorted((a, b) => a - b) };
  });
}

/** Every two contestants meet at least in imagination, one pair in all for each, so an unfinished round robin fits too. */
function meetingsOf(contestants: number, pairings: readonly PairingCounts[]): Meeting[] {
  const imagined = 1 / (contestants - 1);
  return [
    ...everyTwo(contestants).map(([a, b]) => ({ a, b, pairs: 0, score: 0, squaredDeviations: 0, imagined })),
    ...pairings.map(({ a, b, pairs }) => {
      const { total, mean, variance } = momentsOf(pairs);
      return { a, b, pairs: total, score: mean, squaredDeviations: total * variance, imagined: 0 };
    }),
  ];
}

/** Newton's method, until everyone's expected points equal the points that they took. */
function solveRatings(contestants: number, meetings: Meeting[]): number[] {
  let elos = zeros(contestants);
  for (let step = 0; step < MOST_STEPS; step++) {
    const surplus = zeros(contestants);
    for (const meeting of meetings) {
      const expected = expectedIn(meeting, elos);
      const points = meeting.pairs * (meeting.score - expected) + meeting.imagined * (0.5 - expected);
      surplus[meeting.a] += points;
      surplus[meeting.b] -= points;
    }
    const change = transform(inverseInformation(meetings, elos), surplus).map((logits) => logits * ELO_PER_LOGIT);
    const longest = Math.max(...change.map(Math.abs));
    if (longest < SETTLED_ELO) break;
    elos = elos.map((elo, contestant) => elo + change[contestant] * Math.min(1, LONGEST_STEP_ELO / longest));
  }
  return elos;
}

function expectedIn({ a, b }: Meeting, elos: number[]): number {
  return expectedScore(elos[a] - elos[b]);
}

/** Deviations from a pairing's own mean miss one pair's worth of variance, which is put back at its largest. */
function pointsVariance({ pairs, squaredDeviations, imagined }: Meeting, expected: number): number {
  const largest = expected * (1 - expected);
  return squaredDeviations + Math.min(pairs, 1) * largest + (imagined * (expected ** 2 + (1 - expected) ** 2)) / 2;
}

function inverseInformation(meetings: Meeting[], elos: number[]): Matrix {
  const information = laplacian(elos.length, meetings, (meeting) => {
    const expected = expectedIn(meeting, elos);
    return (meeting.pairs + meeting.imagined) * expected * (1 - expected);
  });
  // Results fix only the differences between ratings. Adding a constant to every cell fixes their sum, at zero.
  return inv(information.map((row) => row.map((cell) => cell + 1)));
}

/** The sum over meetings of weight × x xᵀ, where x is 1 for one contestant and -1 for the other. */
function laplacian(size: number, meetings: Meeting[], weightOf: (meeting: Meeting) => number): Matrix {
  const matrix = Array.from({ length: size }, () => zeros(size));
  for (const meeting of meetings) {
    const { a, b } = meeting;
    const weight = weightOf(meeting);
    matrix[a][a] += weight;
    matrix[b][b] += weight;
    matrix[a][b] -= weight;
    matrix[b][a] -= weight;
  }
  return matrix;
}

function transform(matrix: Matrix, vector: number[]): number[] {
  return matrix.map((row) => sum(row.map((cell, column) => cell * vector[column])));
}

function zeros(length: number): number[] {
  return Array.from({ length }, () => 0);
}
