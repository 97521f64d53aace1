/** The strip under the pitch, where a person is asked and answers. */
import type { ComponentChildren, JSX } from 'preact';
import { NOWHERE, type Square } from '../../env/square.ts';
import { Decision } from '../../env/state/terms.ts';
import { counted, percent, team } from '../../env/story/words.ts';
import { classes } from '../parts/context.ts';
import { BlockDie, Dice } from '../parts/dice.tsx';
import { LineOfLog } from '../parts/log.tsx';
import { Sentence } from '../parts/sentence.tsx';
import type { Heard } from './link.ts';
import type { Button, Click, Spot } from './offer.ts';
import { PATHS } from './protocol.ts';
import type { Question } from './question.ts';
import type { Rehearsal } from './rehearsal.ts';

function Desk({ said, children }: { said: ComponentChildren; children?: ComponentChildren }): JSX.Element {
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

function Choice({ button, onClick, onPoint }: ChoiceProps): JSX.Element {
  const { words, role, pressed, face, title, square, send, intend } = button;
  return (
    <button
      class={classes(role)}
      title={title}
      aria-pressed={pressed}
      disabled={!send && !intend}
      onClick={() => {
        onPoint(NOWHERE);
        onClick(button);
      }}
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
function Forecast({ spot: { kind, odds }, rehearsal }: { spot: Spot; rehearsal: Rehearsal }): JSX.Element {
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

interface AskingProps {
  readonly heard: Heard;
  readonly question: Question;
  readonly pointAt: (square: Square) => void;
}

export function Asking({ heard: { reel, news }, question, pointAt }: AskingProps): JSX.Element {
  const { match, offer, spot, rehearsal, hint, click, askForHint } = question;
  const roll = match.decision === Decision.Reroll && reel.latestLine(reel.last)?.roll;
  const prompt = (
    <>
      <span class="said">
        <b>
          <Sentence words={[team(match.side)]} />
        </b>
        <Sentence words={offer.prompt} />
        {hint && (
          <span class="advice">
            Hint: <Sentence words={hint.candidates[0].words} />
          </span>
        )}
      </span>
      {roll && <Dice roll={roll} />}
    </>
  );
  return (
    <Desk said={spot && rehearsal ? <Forecast spot={spot} rehearsal={rehearsal} /> : prompt}>
      {offer.buttons.map((button) => (
        <Choice key={JSON.stringify([news.at, button.words])} button={button} onClick={click} onPoint={pointAt} />
      ))}
      <button class="hint" title="Ask the search coach (H)" disabled={hint === null} onClick={askForHint}>
        Hint
      </button>
    </Desk>
  );
}

/** While the play is being shown, a coach thinks, or the match is over. */
export function Waiting({ heard, cursor, skip }: { heard: Heard; cursor: number; skip: () => void }): JSX.Element {
  const { reel, news, connected } = heard;
  const line = reel.latestLine(cursor);
  const latest = line && <LineOfLog line={line} />;
  if (cursor < reel.last) {
    return (
      <Desk said={latest}>
        <button class="skip" title="Skip to the next decision (Space)" onClick={skip}>
          Skip
        </button>
      </Desk>
    );
  }
  if (!connected) {
    const advice = news.saved ? `The replay is ${news.saved}.` : 'Add --resume to the same command to carry on.';
    return <Desk said={`The server has stopped, and nothing is lost. ${advice}`} />;
  }
  if (!news.saved) return <Desk said={latest}>{!news.position && <span class="thinking">Thinking…</span>}</Desk>;
  return (
    <Desk said={latest}>
      <a class="button main" href={PATHS.replay} target="_blank">
        Watch the replay
      </a>
      <a class="button" href={PATHS.replay} download="replay.html">
        Download it
      </a>
      <small>
        It is saved as <bdi>{news.saved}</bdi>
      </small>
    </Desk>
  );
}
