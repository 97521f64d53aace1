import type { Report } from './protocol.ts';

/** A worker that misses this many reports has gone. */
const MOST_MISSED = 3;

/** The workers that a run has heard from lately. It counts ticks, so machines' clocks need not agree, and one may sleep. */
export class Crew {
  /** How many threads serve the run. */
  threads = 0;
  readonly #members = new Map<string, { readonly report: Report; missed: number }>();

  hear(report: Report): void {
    this.threads += report.threads - (this.#members.get(report.worker)?.report.threads ?? 0);
    this.#members.set(report.worker, { report, missed: 0 });
  }

  /** To be called as often as workers report. */
  tick(): void {
    for (const [worker, member] of this.#members) {
      if (++member.missed <= MOST_MISSED) continue;
      this.threads -= member.report.threads;
      this.#members.delete(worker);
    }
  }

  /** Whether any worker serves the run, or may yet. */
  get isWilling(): boolean {
    return this.#members.values().some(({ report }) => report.refusal === undefined);
  }

  get refusals(): string[] {
    return [...new Set(this.#members.values().flatMap(({ report }) => (report.refusal ? [report.refusal] : [])))];
  }
}
