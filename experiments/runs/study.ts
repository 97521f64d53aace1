import type { PlannedMatch } from '../matches/batch.ts';
import { Pace, playInOrder, type Plan, type PlayedMatch } from '../matches/in-order.ts';
import { HEADERS } from '../matches/lines.ts';
import type { Runner } from '../matches/runner.ts';
import { Ledger } from './ledger.ts';

/** The most work that a kill loses. */
const CHECKPOINT_MILLISECONDS = 1000;

/**
 * Which matches to play and what to make of them. All that it has learned lies in `State`, which must be plain JSON of
 * bounded size: that is what lets a run resume.
 */
export interface Study<State, Result> {
  /** The most matches that it will play. */
  readonly total: number;
  start(): State;
  /**
   * The matches after the first `played`. A study whose later matches depend on results gives one stage at a time, and is
   * asked again when all of those are in. None ends the study.
   */
  plan(state: State, played: number): Plan;
  /** Takes in each match, in order. `index` counts from 0. */
  add(state: State, match: PlayedMatch, index: number): void;
  /** Ends the study early. Matches that were played ahead are dropped, so workers cannot change a result. */
  isSettled?(state: State): boolean;
  /** A fresh guess at the number of matches in all, for a study that may end early. */
  expected?(state: State): number;
  summarise(state: State): Result;
}

export interface Progress {
  /** Matches so far, and a guess at how many there will be in all. */
  readonly played: number;
  readonly expected: number;
  /** How many were played since the last report, as against found on resuming. */
  readonly fresh: number;
}

export interface Session {
  readonly folder: string;
  readonly seed: number;
  readonly runner: Runner;
  readonly record: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

/** Plays what is left of a study into the session's folder. If it throws, the finished matches are kept. */
export async function playStudy<State, Result>(
  study: Study<State, Result>,
  session: Session,
  pace = new Pace(),
): Promise<Result> {
  const { folder, runner, record } = session;
  await using ledger = await Ledger.open(folder, HEADERS, record, study.start());
  const { state } = ledger;
  const isSettled = () => study.isSettled?.(state) ?? false;
  const report = (fresh: number) =>
    session.onProgress?.({ played: ledger.played, expected: study.expected?.(state) ?? study.total, fresh });
  let lastCheckpoint = performance.now();
  // False from the moment a batch is added until it is written, which may fail, as on a full disk.
  let inStep = true;

  async function take(matches: readonly PlayedMatch[]): Promise<void> {
    inStep = false;
    let taken = 0;
    for (; taken < matches.length && !isSettled(); taken++) study.add(state, matches[taken], ledger.played + taken);
    await ledger.append(matches.slice(0, taken).map(({ lines }) => lines));
    inStep = true;
    if (performance.now() - lastCheckpoint >= CHECKPOINT_MILLISECONDS) {
      await ledger.checkpoint();
      lastCheckpoint = performance.now();
    }
    report(taken);
  }

  report(0);
  try {
    for (let before = -1; ledger.played > before && !isSettled();) {
      before = ledger.played;
      for await (const matches of playInOrder(runner, study.plan(state, before), { record, pace })) {
        await take(matches);
        if (isSettled()) break;
      }
    }
  } finally {
    if (inStep) await ledger.checkpoint();
  }
  return study.summarise(state);
}

/** The matches from `played` up to `end`, each made only when it is wanted. */
export function matchesFrom(played: number, end: number, matchAt: (index: number) => PlannedMatch): Plan {
  return {
    length: end - played,
    *[Symbol.iterator]() {
      for (let index = played; index < end; index++) yield matchAt(index);
    },
  };
}
