/** The frame that both pages share. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { NOBODY, SIDES } from '../../env/state/terms.ts';
import type { Programme } from '../../env/story/story.ts';
import { Card } from './card.tsx';
import { classes, StandContext } from './context.ts';
import { Dugout, type DugoutProps } from './dugout.tsx';
import { Scoreboard } from './scoreboard.tsx';

const NARROW = matchMedia('(max-width: 640px) and (orientation: portrait)');

interface StadiumProps extends DugoutProps {
  readonly programme: Programme;
  readonly clock?: ComponentChildren;
  readonly pitch: ComponentChildren;
  readonly controls: ComponentChildren;
  readonly aside: ComponentChildren;
}

export function Stadium({ programme, clock, pitch, controls, aside, ...dugout }: StadiumProps): JSX.Element {
  const { scene } = dugout;
  const [pointed, pointAt] = useState(NOBODY);
  const [upright, setUpright] = useState(NARROW.matches);
  const stand = useMemo(() => ({ programme, upright, pointAt }), [programme, upright]);
  useEffect(() => {
    const turn = () => setUpright(NARROW.matches);
    NARROW.addEventListener('change', turn);
    return () => NARROW.removeEventListener('change', turn);
  }, []);

  return (
    <StandContext.Provider value={stand}>
      <main class={classes('stadium', upright && 'upright')}>
        <div class="ground">
          <Scoreboard scene={scene} clock={clock} />
          <div class="field">
            {pitch}
            {pointed !== NOBODY && <Card player={pointed} figure={scene.figures[pointed]} />}
          </div>
          <div class="dugouts">
            {SIDES.map((side) => (
              <Dugout key={side} side={side} {...dugout} />
            ))}
          </div>
          <div class="controls">{controls}</div>
        </div>
        <aside>{aside}</aside>
      </main>
    </StandContext.Provider>
  );
}
