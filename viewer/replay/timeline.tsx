import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SIDE_NAMES } from '../../env/state/terms.ts';
import type { Highlight } from '../../env/story/story.ts';
import { plainText } from '../../env/story/words.ts';
import { classes, useStand } from '../parts/context.ts';
import type { Reel } from '../parts/reel.ts';

const SIGNS: Readonly<Record<Highlight, string>> = { touchdown: 'TD', turnover: '', casualty: '' };

interface TimelineProps {
  readonly reel: Reel;
  readonly cursor: number;
  readonly onSeek: (cursor: number) => void;
}

/** Home's touchdowns, turnovers and casualties lie above the line, and away's below. */
export function Timeline({ reel, cursor, onSeek }: TimelineProps): JSX.Element {
  const { programme } = useStand();
  const marks = useMemo(
    () =>
      reel.moments.flatMap(({ line, change }, index) => {
        const style = { left: `${(100 * index) / reel.last}%` };
        if (change?.half && change.half > 1) return <i key={index} class="interval" style={style} />;
        if (!line?.kind || !(line.kind in SIGNS)) return [];
        const label = plainText(line.words, programme);
        return (
          <button
            key={index}
            class={classes('mark', line.kind, SIDE_NAMES[line.side!])}
            style={style}
            title={label}
            aria-label={label}
            tabIndex={-1}
            onClick={() => onSeek(index)}
          >
            {SIGNS[line.kind as Highlight]}
          </button>
        );
      }),
    [reel],
  );
  return (
    <div class="timeline" style={{ '--played': `${(100 * cursor) / reel.last}%` }}>
      <input
        type="range"
        aria-label="Time"
        max={reel.last}
        value={cursor}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
      <div class="marks">{marks}</div>
    </div>
  );
}

export function TimelineKey(): JSX.Element {
  return (
    <p class="key">
      <span>
        <i class="mark touchdown">TD</i> touchdown
      </span>
      <span>
        <i class="mark turnover" /> turnover
      </span>
      <span>
        <i class="mark casualty" /> casualty
      </span>
    </p>
  );
}
