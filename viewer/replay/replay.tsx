import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NOBODY } from '../../env/state/terms.ts';
import type { Candidate, Programme } from '../../env/story/story.ts';
import { Clubs } from '../parts/clubs.tsx';
import { LineOfLog, Log } from '../parts/log.tsx';
import { Aim, Trail } from '../parts/marks.tsx';
import { Pitch } from '../parts/pitch.tsx';
import type { Reel } from '../parts/reel.ts';
import { Stadium } from '../parts/stadium.tsx';
import { Weighed } from '../parts/thought.tsx';
import { Speed, Toolbar, useKeys } from '../parts/tools.tsx';
import { Timeline, TimelineKey } from './timeline.tsx';

const SPEEDS = [0.5, 1, 2, 4, 8];

const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 4h4v16H6zm8 0h4v16h-4z',
  action: 'M6 6l9 6-9 6zm10 0h2v12h-2z',
  turn: 'M2 6l9 6-9 6zm9 0l9 6-9 6zm9 0h2v12h-2z',
} as const;

function Control(props: {
  icon: keyof typeof ICONS;
  label: string;
  keys: string;
  back?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      class={`control ${props.icon}-icon`}
      aria-label={props.label}
      title={`${props.label} (${props.keys})`}
      onClick={props.onClick}
    >
      <svg viewBox="0 0 24 24" style={props.back ? { scale: '-1 1' } : undefined}>
        <path d={ICONS[props.icon]} />
      </svg>
    </button>
  );
}

export function Replay({ programme, reel }: { programme: Programme; reel: Reel }): JSX.Element {
  // It opens with the teams set up for the first kick.
  const [cursor, setCursor] = useState(() => reel.next(0, 1, (at) => Boolean(reel.scenes[at].ball)));
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [zones, setZones] = useState(false);
  const [pointed, setPointed] = useState<Candidate>();
  const [hasThoughts] = useState(() => reel.moments.some(({ thought }) => thought));
  const scene = reel.scenes[cursor];
  const line = reel.latestLine(cursor);

  useEffect(() => {
    if (cursor === reel.last) setPlaying(false);
    if (!playing || cursor === reel.last) return undefined;
    const timer = setTimeout(() => setCursor((at) => (at === cursor ? at + 1 : at)), reel.pause(cursor) / speed);
    return () => clearTimeout(timer);
  }, [playing, cursor, speed]);

  function step(direction: 1 | -1, stops?: (at: number) => boolean): () => void {
    return () => {
      setPlaying(false);
      setCursor((at) => reel.next(at, direction, stops));
    };
  }
  const byAction = (direction: 1 | -1) => step(direction, (at) => reel.beginsAction(at));
  const byTurn = (direction: 1 | -1) => step(direction, (at) => reel.beginsTurn(at));
  const changeSpeed = (by: number) => () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  function playOrPause(): void {
    if (cursor === reel.last) setCursor(0);
    setPlaying(!playing);
  }

  useKeys({
    ' ': playOrPause,
    ArrowLeft: byAction(-1),
    ArrowRight: byAction(1),
    'Shift+ArrowLeft': byTurn(-1),
    'Shift+ArrowRight': byTurn(1),
    ',': step(-1),
    '.': step(1),
    Home: step(-1, () => false),
    End: step(1, () => false),
    '-': changeSpeed(-1),
    '+': changeSpeed(1),
    '=': changeSpeed(1),
    z: () => setZones(!zones),
  });

  const pitch = (
    <Pitch
      scene={scene}
      zones={zones}
      under={scene.actor !== NOBODY && <Trail squares={reel.trail(cursor)} kind="walked" />}
      over={pointed && <Aim candidate={pointed} scene={scene} />}
    />
  );
  const controls = (
    <>
      <p class="ticker">{line && <LineOfLog line={line} />}</p>
      <div class="transport">
        <div class="buttons">
          <Control icon="turn" back label="Previous turn" keys="Shift ←" onClick={byTurn(-1)} />
          <Control icon="action" back label="Previous action" keys="←" onClick={byAction(-1)} />
          <Control
            icon={playing ? 'pause' : 'play'}
            label={playing ? 'Pause' : 'Play'}
            keys="Space"
            onClick={playOrPause}
          />
          <Control icon="action" label="Next action" keys="→" onClick={byAction(1)} />
          <Control icon="turn" label="Next turn" keys="Shift →" onClick={byTurn(1)} />
          <Speed speeds={SPEEDS} speed={speed} set={setSpeed} title="Speed (+ and −)" />
        </div>
        <Timeline reel={reel} cursor={cursor} onSeek={setCursor} />
      </div>
    </>
  );
  const aside = (
    <>
      <Toolbar scene={scene} zones={zones} setZones={setZones} />
      <Clubs reel={reel} cursor={cursor} />
      {hasThoughts && <Weighed thought={reel.latestThought(cursor)} onPoint={setPointed} />}
      <Log moments={reel.moments} cursor={cursor} onSeek={setCursor} />
      <TimelineKey />
    </>
  );
  return <Stadium programme={programme} scene={scene} pitch={pitch} controls={controls} aside={aside} />;
}
