/** What a command does to its whole process, and the library therefore leaves to its host. */
import { setFlagsFromString } from 'node:v8';

/** A shell's code for a program that a signal ended. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 } as const;

/** Aborts at the first Ctrl-C or SIGTERM, with the exit code as its reason. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const [signal, code] of Object.entries(EXIT_CODES)) process.once(signal, () => stop.abort(code));
  return stop.signal;
}

/** Little lives long in a run, yet V8 lets the heaps fill with 140 MB of garbage as it goes on. */
export function tightenHeaps(): void {
  setFlagsFromString('--heap-growing-percent=50 --semi-space-growth-factor=1');
}
