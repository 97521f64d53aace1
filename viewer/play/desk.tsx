/** The strip under the pitch, where a person is asked and answers. */
import type { ComponentChildren, JSX } from 'preact';
import { NOWHERE, type Square } from '../../env/square.ts';
import { counted, percent } from '../../env/story/words.ts';
import { classes } from '../parts/context.ts';
import { BlockDie } from '../parts/dice.tsx';
import { Sentence } from '../parts/sentence.tsx';
import type { Button, Click, Spot } from './offer.ts';
import type { Rehearsal } from './rehearsal.ts';

export function Desk({ said, children }: { said: ComponentChildren; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="desk">
      <p class="prompt">{said}</p>
      <div class="choices">{children}</div>
    </div>
  );
}

interface ChoiceProps {
  readonly button: Button;
  readonly onClick: (click: Click) => void;
  readonly onPoint: (square: Square) => void;
}

export function Choice({ button, onClick, onPoint }: ChoiceProps): JSX.Element {
  const { words, role, pressed, face, square, send, intend } = button;
  return (
    <button
      class={classes(role)}
      aria-pressed={pressed}
      disabled={!send && !intend}
      onClick={() => onClick(button)}
      onPointerEnter={() => onPoint(square ?? NOWHERE)}
      onPointerLeave={() => onPoint(NOWHERE)}
    >
      {face !== undefined && <BlockDie face={face} />}
      <span>
        <Sentence words={words} />
      </span>
    </button>
  );
}

/** What a click would risk: the chance of getting there, and then each roll with its reasons. */
export function Forecast({ spot: { kind, odds }, rehearsal }: { spot: Spot; rehearsal: Rehearsal }): JSX.Element {
  const { hurdles, dice, interceptors } = rehearsal;
  const [plain, rerolled] = odds ?? [1, 1];
  return (
    <span class="forecast">
      {plain < 1 && (
        <span class="odds">
          <b>
            {percent(plain)}
            {kind === 'target' && ' to get there'}
          </b>
          {rerolled > plain && <small>{percent(rerolled)} with a re-roll</small>}
        </span>
      )}
      {hurdles.length === 0 && <b>No roll is needed.</b>}
      {hurdles.map(({ name, target, note }, place) => (
        <span key={place}>
          <b>{target ? `${name} ${target}` : counted(Math.abs(dice), 'block die', 'block dice')}</b>
          <small>{note}</small>
        </span>
      ))}
      {interceptors.length > 0 && <b class="threat">{interceptors.length} may intercept</b>}
    </span>
  );
}
