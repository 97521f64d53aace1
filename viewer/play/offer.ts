/** What the page offers a person at a decision: a prompt, buttons, and squares and players to click. */
import type { Action } from '../../env/actions/action.ts';
import type { Range } from '../../env/rules/ranges.ts';
import type { Square } from '../../env/square.ts';
import type { Face, Player } from '../../env/state/terms.ts';
import type { Words } from '../../env/story/words.ts';

/** A set-up as it is being arranged. */
export interface Arrangement {
  readonly places: Readonly<Record<Player, Square>>;
  /** The action that gives just these places, until one is changed by hand. */
  readonly formation?: Action;
  /** The player who has been picked up. */
  readonly held?: Player;
}

/** What a person has chosen and may still take back, since the server has not been told. It is plain JSON. */
export interface Intent {
  /** Such as a declaration, which is sent once he says where the player goes. */
  readonly staged?: readonly Action[];
  readonly leaping?: boolean;
  readonly arrangement?: Arrangement;
}

/** What a click does. With neither `send` nor `intend`, it is not allowed. */
export interface Click {
  readonly send?: readonly Action[];
  /** After `send`, if there is one. */
  readonly intend?: Intent;
  /** Whether to pass up the later pauses for cards in this turn too. */
  readonly hush?: boolean;
}

export interface Button extends Click {
  readonly words: Words;
  /** `main` is also pressed by Enter, `back` by Escape, and `grave` stands apart from the rest. */
  readonly role?: 'main' | 'back' | 'grave';
  readonly pressed?: boolean;
  readonly face?: Face;
  /** Shown on hover. */
  readonly title?: string;
  /** Where it would act, to show while it is pointed at. */
  readonly square?: Square;
}

export interface Spot extends Click {
  /** `pick` is one of a few squares or players, and `area` is one of many. The rest have a forecast. */
  readonly kind: 'pick' | 'area' | 'move' | 'target' | 'throw';
  /** Of getting there: with his own skills, and with a team re-roll as well. */
  readonly odds?: readonly [plain: number, rerolled: number];
  readonly range?: Range;
  /** The number of block dice, negative where the defender picks. */
  readonly dice?: number;
}

export interface Offer {
  readonly prompt: Words;
  readonly buttons: readonly Button[];
  readonly spots: ReadonlyMap<Square, Spot>;
  /** The players who may be clicked in a dugout. */
  readonly bench?: ReadonlyMap<Player, Click>;
  /** The player whom it concerns. */
  readonly subject: Player;
  /** Where those who are being set up are to be shown. */
  readonly places?: Readonly<Record<Player, Square>>;
}
