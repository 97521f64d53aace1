/** A match as it is shown and told. It is plain JSON, which a page can play with no engine. */
import type { LineupPlayer } from '../lineup.ts';
import type { Pitch } from '../pitch.ts';
import type { Square } from '../square.ts';
import type { Player, Side } from '../state/terms.ts';
import type { Change } from './scene.ts';
import type { Words } from './words.ts';

export const STORY_VERSION = 1;

export interface CardFace {
  readonly name: string;
  readonly when: string;
  readonly effect: string;
}

export interface TeamSheet {
  readonly name: string;
  readonly coach: string;
  /** By slot. */
  readonly players: readonly Pick<LineupPlayer, 'number' | 'name' | 'position'>[];
  /** These two are for a league match: such as "2 cheerleaders", and the hand that it was dealt, unless that is secret. */
  readonly staff?: readonly string[];
  readonly cards?: readonly CardFace[];
}

/** What holds for the whole match. */
export interface Programme {
  readonly version: typeof STORY_VERSION;
  /** Which match it is, such as "Match 12". */
  readonly title: string;
  readonly teams: readonly [home: TeamSheet, away: TeamSheet];
  readonly pitch: Pitch;
  /** As a ruleset file has them. */
  readonly rules: { readonly name: string };
}

export interface Throw {
  readonly faces: readonly number[];
  /** For block dice, whose faces are then each a `Face`. */
  readonly block?: true;
  /** What was needed, such as "3+". */
  readonly target?: string;
  readonly passed?: boolean;
}

export type Highlight = 'touchdown' | 'turnover' | 'casualty';

export interface Line {
  readonly words: Words;
  /** A `period` or a `turn` heads the lines that follow it. */
  readonly kind?: Highlight | 'period' | 'turn';
  /** Whose turn, touchdown, turnover, casualty or card it is. */
  readonly side?: Side;
  /** The name of the card that is played. */
  readonly card?: string;
  readonly roll?: Throw;
  /** Small print: how a roll's target came about, or what a card does. */
  readonly note?: string;
}

export interface Candidate {
  readonly words: Words;
  readonly score: number;
  readonly risk?: number;
  readonly player?: Player;
  readonly aim?: Square;
}

/** What a coach weighed. The first candidate is the one that it chose. */
export interface Thought {
  readonly side: Side;
  /** Empty where the coach gave its choice and no score. */
  readonly unit: string;
  readonly candidates: readonly Candidate[];
}

/** The smallest step of a story. */
export interface Moment {
  readonly change?: Change;
  readonly line?: Line;
  /** Behind the decision that led to this moment. */
  readonly thought?: Thought;
}

export interface Story extends Programme {
  /** The first one's change is a whole scene. */
  readonly moments: readonly Moment[];
}

export function withoutThoughts(moments: readonly Moment[]): Moment[] {
  return moments.map(({ change, line }) => ({ change, line }));
}
