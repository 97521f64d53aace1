/** What is drawn over the grass to explain the play. */
import type { JSX } from 'preact';
import { neighbour, NOWHERE, xOf, yOf, type Square } from '../../env/square.ts';
import { SIDE_NAMES, sideOf, Side, SIDES } from '../../env/state/terms.ts';
import type { Scene } from '../../env/story/scene.ts';
import type { Candidate } from '../../env/story/story.ts';
import { useStand } from './context.ts';
import { at, centreOf } from './geometry.ts';

const DIRECTIONS = [0, 1, 2, 3, 4, 5, 6, 7];
/** An arrow stops this far short of the centre of its square, clear of a player there. */
const CLEARANCE = 0.42;

export function Trail({ squares, kind }: { squares: readonly Square[]; kind: string }): JSX.Element {
  const stand = useStand();
  return <polyline class={`trail ${kind}`} points={squares.map((square) => centreOf(stand, square)).join(' ')} />;
}

export function Arrow({ from, to, kind }: { from: Square; to: Square; kind: string }): JSX.Element {
  const stand = useStand();
  const [[x1, y1], [x2, y2]] = [centreOf(stand, from), centreOf(stand, to)];
  const length = Math.hypot(x2 - x1, y2 - y1) - CLEARANCE;
  const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return (
    <g class={`arrow ${kind}`} transform={`${at(stand, from)} rotate(${angle})`}>
      <path class="shaft" d={`M${CLEARANCE} 0H${Math.max(CLEARANCE, length - 0.1)}`} />
      <path class="head" d={`M${length + 0.12} 0l-.32-.19v.38z`} />
    </g>
  );
}

/** Where one of a coach's candidates leads. */
export function Aim({ candidate: { player, aim }, scene }: { candidate: Candidate; scene: Scene }): JSX.Element {
  const stand = useStand();
  const from = player === undefined ? NOWHERE : scene.figures[player].square;
  return (
    <g>
      {[from, aim].map((square) => Boolean(square) && <circle class="aim" r={0.56} transform={at(stand, square!)} />)}
      {from !== NOWHERE && aim !== undefined && aim !== from && <Arrow from={from} to={aim} kind="idea" />}
    </g>
  );
}

/** How many of each side's tackle zones cover each empty square: home's as dots, and away's as squares. */
export function Zones({ scene }: { scene: Scene }): JSX.Element {
  const stand = useStand();
  const { width, height } = stand.programme.pitch;
  const taken = new Set(scene.figures.map(({ square }) => square));
  const isOpen = (square: Square) =>
    !taken.has(square) && xOf(square) >= 0 && xOf(square) < width && yOf(square) >= 0 && yOf(square) < height;

  function zonesOf(side: Side): JSX.Element[] {
    const covered = scene.figures
      .filter(({ hasZone }, player) => hasZone && sideOf(player) === side)
      .flatMap(({ square }) => DIRECTIONS.map((direction) => neighbour(square, direction)))
      .filter(isOpen);
    return Array.from(Map.groupBy(covered, Number), ([square, { length }]) => (
      <g key={`${side} ${square}`} class={`zone ${SIDE_NAMES[side]}`} transform={at(stand, square)}>
        <rect class="wash" x={-0.5} y={-0.5} width={1} height={1} />
        {DIRECTIONS.slice(0, Math.min(4, length)).map((pip) => (
          <rect
            key={pip}
            class="pip"
            x={-0.4 + 0.21 * pip}
            y={side === Side.Home ? -0.4 : 0.24}
            width={0.16}
            height={0.16}
          />
        ))}
      </g>
    ));
  }
  return <g class="zones">{SIDES.map(zonesOf)}</g>;
}
