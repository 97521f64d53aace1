import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { NOWHERE, type Square } from '../../env/square.ts';
import { Ball, NOBODY, Phase, sideOf, type Player } from '../../env/state/terms.ts';
import type { Scene } from '../../env/story/scene.ts';
import { classes, useStand } from './context.ts';
import { centreOf, sizeOf, squareUnder } from './geometry.ts';
import { Arrow, Zones } from './marks.tsx';
import { Football, Token } from './token.tsx';
import { Rulers, Turf } from './turf.tsx';

/** Room round the pitch for the rulers, and for pushing a player into the crowd. */
const MARGIN = 0.6;

export interface PitchProps {
  readonly scene: Scene;
  readonly zones: boolean;
  /** Ringed, where it is not the actor. */
  readonly selected?: Player;
  /** Drawn under the players, and over them. */
  readonly under?: ComponentChildren;
  readonly over?: ComponentChildren;
  readonly onHover?: (square: Square) => void;
  readonly onPick?: (square: Square, byTouch: boolean) => void;
}

export function Pitch({ scene, zones, selected = scene.actor, under, over, onHover, onPick }: PitchProps): JSX.Element {
  const stand = useStand();
  const { figures, actor, target, ball, ballState, passTarget } = scene;
  const [width, height] = sizeOf(stand);
  const turf = useMemo(() => [<Turf key="turf" />, <Rulers key="rulers" />], []);
  // As a style and not an attribute, so that a change of square slides.
  const placed = (square: Square) => ({
    translate: centreOf(stand, square)
      .map((part) => `${part}px`)
      .join(' '),
  });

  function squareOf({ currentTarget, clientX, clientY }: MouseEvent): Square {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      (currentTarget as SVGSVGElement).getScreenCTM()!.inverse(),
    );
    return squareUnder(stand, [x, y]);
  }

  function showCard(square: Square): void {
    stand.pointAt(square === NOWHERE ? NOBODY : figures.findIndex((figure) => figure.square === square));
  }

  function hover(square: Square): void {
    showCard(square);
    onHover?.(square);
  }

  function pick(event: MouseEvent): void {
    showCard(squareOf(event));
    onPick?.(squareOf(event), (event as PointerEvent).pointerType === 'touch');
  }

  const isOverSomeone = figures.some(({ square }) => square === ball);
  const isBlock = actor !== NOBODY && target !== NOBODY && figures[target].square !== NOWHERE;
  return (
    <svg
      class="pitch"
      role="img"
      aria-label="The pitch"
      viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
      onPointerMove={(event) => event.pointerType !== 'touch' && hover(squareOf(event))}
      onPointerLeave={(event) => event.pointerType !== 'touch' && hover(NOWHERE)}
      onClick={pick}
    >
      {turf}
      {zones && <Zones scene={scene} />}
      {under}
      <g class="figures">
        {figures.map((figure, player) => {
          if (figure.square === NOWHERE) return null;
          const isSpent =
            figure.acted && player !== actor && scene.phase === Phase.Turn && sideOf(player) === scene.active;
          return (
            <g
              key={player}
              class={classes('figure', isSpent && 'spent')}
              data-player={player}
              style={placed(figure.square)}
            >
              {player === selected && <circle class="ring" r={0.58} />}
              {ballState === Ball.Carried && figure.square === ball && <circle class="held" r={0.5} />}
              <Token player={player} figure={figure} />
            </g>
          );
        })}
      </g>
      {isBlock && <Arrow from={figures[actor].square} to={figures[target].square} kind="hit" />}
      {passTarget !== NOWHERE && ball !== NOWHERE && !isBlock && <Arrow from={ball} to={passTarget} kind="pass" />}
      {ball !== NOWHERE && (
        <g class={classes('ball', isOverSomeone && 'beside', ballState === Ball.InAir && 'aloft')} style={placed(ball)}>
          <g>
            <circle class="halo" r={0.46} />
            <Football />
          </g>
        </g>
      )}
      {over}
    </svg>
  );
}
