import type { JSX } from 'preact';
import { NOBODY, SIDE_NAMES, sideOf, Status, type Player, type Side } from '../../env/state/terms.ts';
import type { Scene } from '../../env/story/scene.ts';
import { classes, useStand } from './context.ts';
import { Token } from './token.tsx';

const BOXES = [
  ['Reserves', Status.Reserve],
  ['KO', Status.KnockedOut],
  ['Casualties', Status.Casualty],
  ['Sent off', Status.SentOff],
] as const;

export interface DugoutProps {
  readonly scene: Scene;
  /** The players who may be clicked. */
  readonly offered?: ReadonlyMap<Player, unknown>;
  readonly onPick?: (player: Player) => void;
}

export function Dugout({ side, scene, offered, onPick }: DugoutProps & { side: Side }): JSX.Element {
  const { pointAt } = useStand();
  return (
    <div class={`dugout ${SIDE_NAMES[side]}`}>
      {BOXES.map(([label, status]) => {
        const players = [...scene.figures.keys()].filter(
          (player) => sideOf(player) === side && scene.figures[player].status === status,
        );
        if (players.length === 0 && status === Status.SentOff) return null;
        return (
          <section key={status} style={{ flexGrow: players.length + 2 }}>
            <h2>{label}</h2>
            <div>
              {players.map((player) => (
                <svg
                  key={player}
                  class={classes(offered?.has(player) && 'offered')}
                  data-player={player}
                  viewBox="-.5 -.5 1 1"
                  onPointerEnter={() => pointAt(player)}
                  onMouseLeave={() => pointAt(NOBODY)}
                  onClick={() => onPick?.(player)}
                >
                  <Token player={player} figure={scene.figures[player]} />
                </svg>
              ))}
            </div>
          </section>
        );
      })}
    </div>
  );
}
