import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { SIDE_NAMES, sideOf, type Player } from '../../env/state/terms.ts';
import type { Programme } from '../../env/story/story.ts';

export interface Stand {
  readonly programme: Programme;
  /** Whether the pitch is drawn with home attacking upward, as on a phone. */
  readonly upright: boolean;
  /** Shows a player's card, or with `NOBODY`, hides it. */
  pointAt(this: void, player: Player): void;
}

export const StandContext = createContext<Stand>(undefined as never);

export function useStand(): Stand {
  return useContext(StandContext);
}

/** The class that gives a player his side's shape and colours. */
export function kitOf(player: Player): string {
  return SIDE_NAMES[sideOf(player)];
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
