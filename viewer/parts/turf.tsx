import type { JSX } from 'preact';
import { Side, SIDE_NAMES, SIDES } from '../../env/state/terms.ts';
import { useStand } from './context.ts';
import { Label } from './label.tsx';

/** The most letters that fit along a square of an end zone. */
const LETTERS_A_SQUARE = 1.5;

/** The grass and its lines, drawn lengthways and then turned. */
export function Turf(): JSX.Element {
  const { programme, upright } = useStand();
  const { width, height, wideZoneRows } = programme.pitch;
  const columns = Array.from({ length: width }, (_, x) => x);
  const rows = Array.from({ length: height }, (_, y) => y);
  const grid = [...columns.map((x) => `M${x} 0V${height}`), ...rows.map((y) => `M0 ${y}H${width}`)].join('');

  function endZone(side: Side): JSX.Element {
    const x = side === Side.Home ? 0 : width - 1;
    const turn = side === Side.Home && !upright ? -90 : 90;
    return (
      <g key={side} class={`end-zone ${SIDE_NAMES[side]}`}>
        <rect x={x} width={1} height={height} />
        <Label x={x + 0.5} y={height / 2} turn={turn}>
          {programme.teams[side].name.slice(0, LETTERS_A_SQUARE * height)}
        </Label>
      </g>
    );
  }

  return (
    <g class="turf" transform={upright ? `translate(0 ${width}) rotate(-90)` : undefined}>
      <rect class="grass" width={width} height={height} />
      <path class="stripes" d={columns.map((x) => (x % 2 === 0 ? `M${x} 0h1V${height}h-1z` : '')).join('')} />
      {SIDES.map(endZone)}
      <path class="grid" d={grid} />
      <path
        class="chalk"
        d={`M0 0H${width}V${height}H0zM1 0V${height}M${width / 2} 0V${height}M${width - 1} 0V${height}`}
      />
      <path class="chalk wide" d={`M1 ${wideZoneRows}H${width - 1}M1 ${height - wideZoneRows}H${width - 1}`} />
    </g>
  );
}

/** The numbers by which the log names squares. */
export function Rulers(): JSX.Element {
  const { programme, upright } = useStand();
  const { width, height } = programme.pitch;
  const numbers = (count: number, place: (at: number) => { x: number; y: number }) =>
    Array.from({ length: count }, (_, number) => (
      <Label key={number} {...place(number + 0.5)}>
        {number}
      </Label>
    ));
  return (
    <g class="rulers" aria-hidden="true">
      {numbers(width, (at) => (upright ? { x: -0.3, y: width - at } : { x: at, y: -0.28 }))}
      {numbers(height, (at) => (upright ? { x: at, y: -0.28 } : { x: -0.3, y: at }))}
    </g>
  );
}
