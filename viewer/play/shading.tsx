/** What an offer, and the rehearsal of one of its clicks, draw on the pitch. */
import type { JSX } from 'preact';
import type { Square } from '../../env/square.ts';
import { NOBODY } from '../../env/state/terms.ts';
import type { Scene } from '../../env/story/scene.ts';
import { percent } from '../../env/story/words.ts';
import { classes, useStand } from '../parts/context.ts';
import { at, centreOf } from '../parts/geometry.ts';
import { Label } from '../parts/label.tsx';
import { Arrow, Trail } from '../parts/marks.tsx';
import type { Offer, Spot } from './offer.ts';
import type { Rehearsal } from './rehearsal.ts';

/** Each shade, with the least chance that has it. */
const SHADES = Object.entries({ certain: 1, likely: 0.8, fair: 0.6, even: 0.4, slim: 0 });

function shadeOf({ kind, odds, range }: Spot): string {
  if (kind === 'throw') return `range-${range}`;
  return kind === 'move' ? SHADES.find(([, least]) => odds![0] >= least)![0] : kind;
}

/** Under the players. Squares of one shade make one path, which keeps the answer to a click quick. */
export function Shading({ offer: { spots } }: { offer: Offer }): JSX.Element {
  const stand = useStand();
  const tile = ([square]: [Square, Spot]) => `M${centreOf(stand, square).join(' ')}m-.47-.47h.94v.94h-.94z`;
  return (
    <g class="shading">
      {Array.from(
        Map.groupBy(spots, ([, spot]) => shadeOf(spot)),
        ([shade, alike]) => (
          <path key={shade} class={shade} d={alike.map(tile).join('')} />
        ),
      )}
      {Array.from(spots, ([square, { kind, odds }]) => {
        if (kind !== 'move' || odds![0] === 1) return null;
        const [x, y] = centreOf(stand, square);
        return (
          <Label key={square} x={x} y={y}>
            {percent(odds![0]).slice(0, -1)}
          </Label>
        );
      })}
    </g>
  );
}

function Tag({ square, y = 0, kind, text }: { square: Square; y?: number; kind: string; text: string }): JSX.Element {
  const width = 0.2 + 0.19 * text.length;
  return (
    <g class={`tag ${kind}`} transform={at(useStand(), square)}>
      <rect x={-width / 2} y={y - 0.19} width={width} height={0.38} rx={0.12} />
      <Label y={y}>{text}</Label>
    </g>
  );
}

/** Over the players: the block dice against each who can be reached. */
export function DiceTags({ offer: { spots } }: { offer: Offer }): JSX.Element {
  return (
    <g>
      {Array.from(
        spots,
        ([square, { dice }]) =>
          dice && (
            <Tag
              key={square}
              square={square}
              y={0.31}
              kind={classes(dice < 0 && 'against', dice > 1 && 'for')}
              text={`${dice < 0 ? '−' : ''}${Math.abs(dice)}D`}
            />
          ),
      )}
    </g>
  );
}

interface PlanProps {
  readonly square: Square;
  readonly spot?: Spot;
  readonly rehearsal?: Rehearsal;
  readonly scene: Scene;
}

/** The square that is pointed at, the route to it, and what must be rolled along the way. */
export function Plan({ square, spot, rehearsal, scene }: PlanProps): JSX.Element {
  const stand = useStand();
  const { route = [], hurdles = [], interceptors = [] } = rehearsal ?? {};
  const isThrow = spot?.kind === 'throw';
  const from = isThrow && scene.target === NOBODY ? scene.ball : route.at(-1);
  const rolled = Map.groupBy(
    hurdles.filter(({ target }) => target),
    (hurdle) => hurdle.square,
  );
  return (
    <g class="plan">
      <rect class="cursor" x={-0.47} y={-0.47} width={0.94} height={0.94} transform={at(stand, square)} />
      {!isThrow && <Trail squares={route} kind="planned" />}
      {from && (isThrow || spot?.kind === 'target') && (
        <Arrow from={from} to={square} kind={isThrow ? 'pass' : 'hit'} />
      )}
      {interceptors.map((player) => (
        <circle key={player} class="aim threat" r={0.56} transform={at(stand, scene.figures[player].square)} />
      ))}
      {Array.from(rolled, ([where, rolls]) => (
        <Tag key={where} square={where} kind="roll" text={rolls.map(({ target }) => target).join(' ')} />
      ))}
    </g>
  );
}
