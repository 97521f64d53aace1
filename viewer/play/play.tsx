import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { NOWHERE } from '../../env/square.ts';
import { Decision, NOBODY, Status } from '../../env/state/terms.ts';
import { faceOf } from '../../env/story/league-lines.ts';
import type { Scene } from '../../env/story/scene.ts';
import type { Candidate } from '../../env/story/story.ts';
import { team } from '../../env/story/words.ts';
import { Clubs } from '../parts/clubs.tsx';
import { Dice } from '../parts/dice.tsx';
import { LineOfLog, Log } from '../parts/log.tsx';
import { Aim, Trail } from '../parts/marks.tsx';
import { Pitch } from '../parts/pitch.tsx';
import { Sentence } from '../parts/sentence.tsx';
import { Stadium } from '../parts/stadium.tsx';
import { Weighed } from '../parts/thought.tsx';
import { Speed, Toolbar, useKeys } from '../parts/tools.tsx';
import { Clock } from './clock.tsx';
import { Choice, Desk, Forecast } from './desk.tsx';
import type { Heard } from './link.ts';
import type { Offer } from './offer.ts';
import { PATHS } from './protocol.ts';
import { useQuestion, type Question } from './question.ts';
import { DiceTags, Plan, Shading } from './shading.tsx';
import { useStored } from './stored.ts';

const AT_ONCE = 0;
const SPEEDS = [1, 2, 4, 8, AT_ONCE];

/** The moment to show: it follows the last one at the chosen speed. A reload goes straight to the last. */
function useCursor({ reel }: Heard, speed: number): [cursor: number, skip: () => void] {
  const [shown, setShown] = useState(reel.last);
  const cursor = speed === AT_ONCE ? reel.last : shown;
  const isBehind = shown < reel.last;
  useEffect(() => {
    if (!isBehind) return undefined;
    if (speed === AT_ONCE) return setShown(reel.last);
    const timer = setTimeout(() => setShown(shown + 1), reel.pause(shown) / speed);
    return () => clearTimeout(timer);
  }, [shown, isBehind, speed]);
  return [cursor, () => setShown(reel.last)];
}

function withPlaces(scene: Scene, places: Offer['places']): Scene {
  if (!places) return scene;
  const figures = scene.figures.map((figure, player) => {
    if (!(player in places)) return figure;
    const hasZone = places[player] !== NOWHERE;
    return { ...figure, square: places[player], status: hasZone ? Status.Standing : Status.Reserve, hasZone };
  });
  return { ...scene, figures };
}

function Asking({ heard: { reel, news }, question }: { heard: Heard; question: Question }): JSX.Element {
  const { match, offer, spot, rehearsal, hint, click, pointAt, askForHint } = question;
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

function Waiting({ heard, cursor, skip }: { heard: Heard; cursor: number; skip: () => void }): JSX.Element {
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

export function Play({ heard }: { heard: Heard }): JSX.Element {
  const { programme, reel } = heard;
  const [speed, setSpeed] = useStored('speed', 2);
  const [zones, setZones] = useStored('zones', false);
  const [pointed, setPointed] = useState<Candidate>();
  const [cursor, skip] = useCursor(heard, speed);
  const question = useQuestion(heard, cursor === reel.last);
  const { match, offer, hint, square = NOWHERE } = question ?? {};
  const scene = withPlaces(reel.scenes[cursor], offer?.places);
  const idea = hint && (pointed && hint.candidates.includes(pointed) ? pointed : hint.candidates[0]);

  const buttons = offer?.buttons.filter(({ role }) => role !== 'grave') ?? [];
  const press = (role: string) => () => question?.click(buttons.find((button) => button.role === role));
  useKeys({
    ...Object.fromEntries(buttons.map((button, place) => [place + 1, () => question!.click(button)])),
    Enter: press('main'),
    Escape: press('back'),
    ' ': skip,
    h: () => question?.askForHint(),
    z: () => setZones(!zones),
  });

  // These stay as they are while the pointer moves.
  const [shading, diceTags] = useMemo(
    () => (offer ? [<Shading key="shading" offer={offer} />, <DiceTags key="dice" offer={offer} />] : []),
    [offer],
  );
  const log = useMemo(() => <Log moments={reel.moments} cursor={cursor} />, [cursor]);

  const pitch = (
    <Pitch
      scene={scene}
      zones={zones}
      selected={offer?.subject}
      under={[scene.actor !== NOBODY && <Trail key="trail" squares={reel.trail(cursor)} kind="walked" />, shading]}
      over={[
        diceTags,
        idea && <Aim key="idea" candidate={idea} scene={scene} />,
        question?.spot && <Plan key="plan" {...question} square={square} scene={scene} />,
      ]}
      onHover={question?.pointAt}
      onPick={question?.pick}
    />
  );
  const aside = (
    <>
      <Toolbar scene={scene} zones={zones} setZones={setZones}>
        <Speed speeds={SPEEDS} speed={speed} set={setSpeed} title="How fast the play is shown" />
      </Toolbar>
      <Clubs reel={reel} cursor={cursor} hands={match && { [match.side]: match.hand(match.side).map(faceOf) }} />
      {hint && <Weighed title="A hint from search" thought={hint} onPoint={setPointed} />}
      {log}
    </>
  );
  return (
    <Stadium
      programme={programme}
      scene={scene}
      offered={offer?.bench}
      onPick={(player) => question?.click(offer?.bench?.get(player))}
      clock={!heard.news.saved && <Clock heard={heard} />}
      pitch={pitch}
      controls={
        question ? <Asking heard={heard} question={question} /> : <Waiting heard={heard} cursor={cursor} skip={skip} />
      }
      aside={aside}
    />
  );
}
