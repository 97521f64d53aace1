import type { JSX } from 'preact';
import { SIDE_NAMES, SIDES, type Side } from '../../env/state/terms.ts';
import type { CardFace } from '../../env/story/story.ts';
import { useStand } from './context.ts';
import type { Reel } from './reel.ts';

interface ClubsProps {
  readonly reel: Reel;
  readonly cursor: number;
  /** By side, where the programme keeps them secret. */
  readonly hands?: Readonly<Partial<Record<Side, readonly CardFace[]>>>;
}

/** For a league match: each side's staff, the cards that it is known to hold, and those that it has played. */
export function Clubs({ reel, cursor, hands }: ClubsProps): JSX.Element | null {
  const { teams } = useStand().programme;
  if (!teams[0].staff) return null;
  const plays = reel.cardsPlayed(cursor);
  return (
    <section class="clubs">
      {SIDES.map((side) => {
        const { staff = [], cards = hands?.[side] ?? [] } = teams[side];
        const played = plays.filter((line) => line.side === side);
        const held = cards.filter(({ name }) => !played.some(({ card }) => card === name));
        return (
          <p key={side} class={SIDE_NAMES[side]}>
            <i class="badge" />
            {held.map(({ name, when, effect }) => (
              <b key={name} class="special" title={`${when}. ${effect}`}>
                {name}
              </b>
            ))}
            {played.map(({ card, note }) => (
              <s key={card} class="special" title={note}>
                {card}
              </s>
            ))}
            <small>{staff.join(', ') || 'No staff'}</small>
          </p>
        );
      })}
    </section>
  );
}
