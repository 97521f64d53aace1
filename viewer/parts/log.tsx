import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SIDE_NAMES } from '../../env/state/terms.ts';
import type { Line, Moment } from '../../env/story/story.ts';
import { classes } from './context.ts';
import { Dice } from './dice.tsx';
import { Sentence } from './sentence.tsx';

/** In pixels. Only as many lines as could fill the window are drawn at first, which keeps a jump across the match quick. */
const LEAST_LINE_HEIGHT = 24;
/** Scrolling to within this many pixels of the top brings so many more lines. */
const NEAR_THE_TOP = 150;
const MORE_LINES = 60;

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

/** The lines up to the cursor. */
export function Log({ moments, cursor, onSeek }: LogProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [more, setMore] = useState({ cursor, lines: 0, fromEnd: 0 });
  const extra = more.cursor === cursor ? more.lines : 0;
  const most = innerHeight / LEAST_LINE_HEIGHT + extra;
  const shown: number[] = [];
  for (let index = cursor; index >= 0 && shown.length < most; index--) if (moments[index].line) shown.unshift(index);
  const showLatest = () => list.current?.scrollTo(0, list.current.scrollHeight);
  // Lines that are added above must not move those that are being read.
  useLayoutEffect(() => list.current!.scrollTo(0, list.current!.scrollHeight - more.fromEnd), [more]);
  useLayoutEffect(showLatest, [shown.at(-1)]);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(showLatest);
    resizes.observe(list.current!);
    return () => resizes.disconnect();
  }, []);

  function onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = list.current!;
    const isReadingBack = scrollTop < NEAR_THE_TOP && scrollTop + clientHeight < scrollHeight - 1;
    if (isReadingBack && shown.length >= most)
      setMore({ cursor, lines: extra + MORE_LINES, fromEnd: scrollHeight - scrollTop });
  }

  return (
    <ol class={classes('log', onSeek && 'seekable')} ref={list} aria-label="The log" onScroll={onScroll}>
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
