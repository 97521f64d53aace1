/** The artwork of players and the ball, each about a unit across and centred on the origin. */
import type { JSX } from 'preact';
import { Side, sideOf, Status, type Player } from '../../env/state/terms.ts';
import type { Figure } from '../../env/story/scene.ts';
import { entryOf } from '../../env/story/words.ts';
import { classes, kitOf, useStand } from './context.ts';
import { Label } from './label.tsx';

const PRONE = 'M-.36 .36L.36-.36';
const STROKES: Readonly<Partial<Record<Status, string>>> = {
  [Status.Prone]: PRONE,
  [Status.Stunned]: `${PRONE}M-.36-.36L.36 .36`,
};

/** "Black Orc" as BO, and "Blitzer" as BLI. */
function abbreviation(position: string): string {
  const parts = position.split(/[\s-]+/);
  return (parts.length > 1 ? parts.map(([initial]) => initial).join('') : position).slice(0, 3).toUpperCase();
}

/** Home is round and away is square, so that colour alone never tells them apart. The strong are larger. */
export function Token({ player, figure }: { player: Player; figure: Figure }): JSX.Element {
  const { number, position } = entryOf(useStand().programme, player);
  const { status, hasZone, st } = figure;
  const dazed = status === Status.Standing && !hasZone;
  const scale = 1 + 0.08 * (Math.min(5, Math.max(2, st)) - 3);
  return (
    <g
      class={classes('token', kitOf(player), status in STROKES && 'down', dazed && 'dazed')}
      transform={`scale(${scale})`}
    >
      {sideOf(player) === Side.Home ? (
        <circle class="body" r={0.43} />
      ) : (
        <rect class="body" x={-0.39} y={-0.39} width={0.78} height={0.78} rx={0.12} />
      )}
      {status in STROKES && <path class="stroke" d={STROKES[status]} />}
      <Label kind="number" y={-0.08}>
        {number}
      </Label>
      <Label kind="position" y={0.21}>
        {abbreviation(position)}
      </Label>
    </g>
  );
}

export function Football(): JSX.Element {
  return (
    <g class="football" transform="rotate(-35)">
      <path d="M-.36 0C-.2-.3 .2-.3 .36 0C.2 .3-.2 .3-.36 0z" />
      <path class="laces" d="M-.15 0H.15M-.09-.07v.14M0-.07v.14M.09-.07v.14" />
    </g>
  );
}
