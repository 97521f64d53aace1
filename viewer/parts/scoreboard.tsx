import type { ComponentChildren, JSX } from 'preact';
import { Phase, Side, SIDE_NAMES, TURNS_IN_A_HALF } from '../../env/state/terms.ts';
import type { Scene } from '../../env/story/scene.ts';
import { counted, PERIOD_LABELS, WEATHER_LABELS } from '../../env/story/words.ts';
import { classes, useStand } from './context.ts';

const TURNS = Array.from({ length: TURNS_IN_A_HALF }, (_, turn) => turn + 1);

function Banner({ side, scene }: { side: Side; scene: Scene }): JSX.Element {
  const { name, coach } = useStand().programme.teams[side];
  const turn = scene.turns[side];
  const isPlaying = scene.phase === Phase.Turn && scene.active === side;
  return (
    <div class={classes('banner', SIDE_NAMES[side], isPlaying && 'playing')}>
      <h1 title={name}>
        <i class="badge" />
        <bdi>{name}</bdi>
        <bdi class="coach">{coach}</bdi>
      </h1>
      <div class="tracks">
        <span class="turns" aria-label={`Turn ${turn}`}>
          {TURNS.map((each) => (
            <i key={each} class={classes(each === turn && 'now', each < turn && 'past')}>
              {each}
            </i>
          ))}
        </span>
        <span class="rerolls">{counted(scene.rerolls[side], 're-roll')}</span>
      </div>
    </div>
  );
}

export function Scoreboard({ scene, clock }: { scene: Scene; clock?: ComponentChildren }): JSX.Element {
  return (
    <header class="scoreboard">
      <Banner side={Side.Home} scene={scene} />
      <div class="middle">
        <output class="score">{scene.score.join('–')}</output>
        <p>
          <span>{scene.phase === Phase.Over ? 'Full time' : PERIOD_LABELS[scene.half]}</span>
          <span title="The weather">{WEATHER_LABELS[scene.weather]}</span>
          {clock}
        </p>
      </div>
      <Banner side={Side.Away} scene={scene} />
    </header>
  );
}
