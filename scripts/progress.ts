import { Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../experiments/runs/study.ts';
import { counted, whole } from '../experiments/reports/format.ts';
import type { Display } from './conduct.ts';

/** Where stderr is a log, not a terminal, it gets a line this often. */
const LOG_MILLISECONDS = 10_000;

/** A bar on stderr, followed by the `status` that it is given. */
export function statusBar(): SingleBar {
  return new SingleBar(
    { format: '{bar} {status}', barsize: 20, linewrap: true, noTTYOutput: true, notTTYSchedule: LOG_MILLISECONDS },
    Presets.shades_classic,
  );
}

/** Shows the matches played, with the rate and the time left. */
export class ProgressBar implements Display<Progress> {
  #played = 0;
  #playedNow = 0;
  #begun: number | undefined;
  readonly #bar = statusBar();

  update({ played, expected, fresh }: Progress): void {
    this.#played = played;
    this.#playedNow += fresh;
    const count = `${whole(played)}/${whole(expected)} matches`;
    if (this.#begun === undefined) {
      this.#begun = performance.now();
      this.#bar.start(expected, played, { status: count });
      return;
    }
    const seconds = (performance.now() - this.#begun) / 1000;
    const rate = this.#playedNow / seconds;
    const time = played < expected ? `${clock((expected - played) / rate)} left` : `${clock(seconds)} in all`;
    this.#bar.setTotal(expected);
    this.#bar.update(played, { status: rate > 0 ? `${count}, ${perSecond(rate)}, ${time}` : count });
  }

  get hasResults(): boolean {
    return this.#played > 0;
  }

  kept(folder: string): string {
    return `${counted(this.#played, 'finished match is', 'finished matches are')} kept in ${folder}.`;
  }

  finished(folder: string): string {
    return `The results and report.html are in ${folder}`;
  }

  [Symbol.dispose](): void {
    this.#bar.stop();
  }
}

export function perSecond(rate: number): string {
  return `${rate < 10 ? rate.toPrecision(2) : whole(Math.round(rate))}/s`;
}

export function clock(seconds: number): string {
  if (seconds < 100) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
