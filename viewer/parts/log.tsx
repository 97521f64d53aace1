import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SIDE_NAMES } from '../../env/state/terms.ts';
import type { Line, Moment } from '../../env/story/story.ts';
import { classes } from './context.ts';
import { Dice } from './dice.tsx';
import { Sentence } from './sentence.tsx';

/** About a turn of each side. Drawing no more than these keeps a jump across the match quick. */
const MOST_LINES = 70;

export function LineOfLog({ line: { words, roll, note } }: { line: Line }): JSX.Element {
  return (
    <>
      <span class="said">
        <Sentence words={words} />
        {note && <small>{note}</small>}
      </span>
      {roll && <Dice roll={roll} />}
    </>
  );
}

interface LogProps {
  readonly moments: readonly Moment[];
  readonly cursor: number;
  readonly onSeek?: (cursor: number) => void;
}

/** The latest lines, up to the cursor. */
export function Log({ moments, cursor, onSeek }: LogProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const shown: number[] = [];
  for (let index = cursor; index >= 0 && shown.length < MOST_LINES; index--)
    if (moments[index].line) shown.unshift(index);
  useLayoutEffect(() => list.current!.scrollTo(0, list.current!.scrollHeight), [shown.at(-1)]);

  return (
    <ol class={classes('log', onSeek && 'seekable')} ref={list} aria-label="The log">
      {shown.map((index) => {
        const line = moments[index].line!;
        return (
          <li
            key={index}
            class={classes(line.kind, line.side !== undefined && SIDE_NAMES[line.side])}
            onClick={() => onSeek?.(index)}
          >
            <LineOfLog line={line} />
          </li>
        );
      })}
    </ol>
  );
}
