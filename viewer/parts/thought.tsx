import type { JSX } from 'preact';
import type { Candidate, Thought } from '../../env/story/story.ts';
import { percent } from '../../env/story/words.ts';
import { useStand } from './context.ts';
import { Sentence } from './sentence.tsx';

interface ThoughtProps {
  /** By default it names the coach. */
  readonly title?: string;
  readonly thought: Thought | undefined;
  readonly onPoint: (candidate: Candidate | undefined) => void;
}

/** A coach's best candidates, each with a bar for its score. */
export function Weighed({ title, thought, onPoint }: ThoughtProps): JSX.Element {
  const { teams } = useStand().programme;
  const scores = thought?.candidates.map(({ score }) => score) ?? [];
  const [least, most] = [Math.min(0, ...scores), Math.max(0, ...scores)];
  return (
    <section class="weighed">
      <h2>
        <span>
          {title ?? (
            <>
              What <bdi>{thought ? teams[thought.side].coach : 'the coach'}</bdi> weighed
            </>
          )}
        </span>
        <small>{thought?.unit}</small>
      </h2>
      <ol onMouseLeave={() => onPoint(undefined)}>
        {thought?.candidates.map((candidate, place) => (
          <li
            key={place}
            style={{ '--share': (candidate.score - least) / (most - least || 1) }}
            onMouseEnter={() => onPoint(candidate)}
          >
            <span class="said">
              <Sentence words={candidate.words} />
            </span>
            {Boolean(candidate.risk) && <small title="The chance of a turnover">{percent(candidate.risk!)} risk</small>}
            {thought.unit && <b>{candidate.score}</b>}
          </li>
        ))}
      </ol>
    </section>
  );
}
