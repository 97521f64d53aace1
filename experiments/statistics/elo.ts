import { clamp } from './intervals.ts';

/** Elo points for each unit of log-odds. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

/** Stands for "no bound" where an interval reaches a score of 0 or 1, since JSON has no infinity. */
export const ELO_LIMIT = 3000;

export function eloOf(score: number): number {
  return clamp(ELO_PER_LOGIT * Math.log(score / (1 - score)), -ELO_LIMIT, ELO_LIMIT);
}

/** The score that a lead of so many Elo points is expected to make. */
export function expectedScore(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}
