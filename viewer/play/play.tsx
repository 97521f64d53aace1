import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { NOWHERE } from '../../env/square.ts';
import { NOBODY, Status } from '../../env/state/terms.ts';
import { faceOf } from '../../env/story/league-lines.ts';
import type { Scene } from '../../env/story/scene.ts';
import type { Candidate } from '../../env/story/story.ts';
import { Clubs } from '../parts/clubs.tsx';
import { Log } from '../parts/log.tsx';
import { Aim, Trail } from '../parts/marks.tsx';
import { Pitch } from '../parts/pitch.tsx';
import { Stadium } from '../parts/stadium.tsx';
import { Weighed } from '../parts/thought.tsx';
import { Speed, Toolbar, useKeys } from '../parts/tools.tsx';
import { Clock } from './clock.tsx';
import { Asking, Waiting } from './desk.tsx';
import type { Heard } from './link.ts';
import type { Offer } from './offer.ts';
import { useQuestion } from './question.ts';
import { DiceTags, Plan, Shading } from './shading.tsx';
import { useStored } from './stored.ts';

const AT_ONCE = 0;
const SPEEDS = [1, 2, 4, 8, AT_ONCE];

/** The moment to show: it follows the last one at the chosen speed. A reload goes straight to the last. */
function useCursor({ reel }: Heard, speed: number): [cursor: number, skip: () => void] {
  const [shown, setShown] = useState(reel.last);
  const cursor = speed === AT_ONCE ? reel.last : shown;
  const isBehind = shown < reel.last;
  // The time that a person took to decide counts as dwelling, so his click is answered at once.
  const since = useMemo(() => performance.now(), [shown]);
  useEffect(() => {
    if (!isBehind) return undefined;
    if (speed === AT_ONCE) return setShown(reel.last);
    const timer = setTimeout(() => setShown(shown + 1), since + reel.pause(shown) / speed - performance.now());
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

export function Play({ heard }: { heard: Heard }): JSX.Element {
  const { programme, reel } = heard;
  const [speed, setSpeed] = useStored('speed', 2);
  const [zones, setZones] = useStored('zones', false);
  const [pointed, setPointed] = useState<Candidate>();
  const [cursor, skip] = useCursor(heard, speed);
  const [square, pointAt] = useState(NOWHERE);
  const question = useQuestion(heard, cursor === reel.last, square, pointAt);
  const { match, offer, hint } = question ?? {};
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
      onHover={pointAt}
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
        question ? (
          <Asking heard={heard} question={question} pointAt={pointAt} />
        ) : (
          <Waiting heard={heard} cursor={cursor} skip={skip} />
        )
      }
      aside={aside}
    />
  );
}
