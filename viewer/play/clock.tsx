import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classes } from '../parts/context.ts';
import { order, type Heard } from './link.ts';

const TICK_MILLISECONDS = 250;
const HURRY_SECONDS = 30;

/** Shows the server's turn clock, and switches it. */
export function Clock({ heard: { news, time, connected } }: { heard: Heard }): JSX.Element {
  const { on, milliseconds } = news.clock;
  const running = news.clock.running && connected;
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => tick(performance.now()), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [running]);

  const seconds = Math.ceil(Math.max(0, milliseconds - (running ? performance.now() - time : 0)) / 1000);
  return (
    <button
      class={classes('clock', running && 'running', on && seconds <= HURRY_SECONDS && 'hurry')}
      title={on ? 'Turn the clock off' : 'Turn the clock on'}
      onClick={() => order({ kind: 'clock', on: !on })}
    >
      {on ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : 'No clock'}
    </button>
  );
}
