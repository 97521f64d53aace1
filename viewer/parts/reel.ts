import { NOWHERE, type Square } from '../../env/square.ts';
import { NOBODY } from '../../env/state/terms.ts';
import { withChange, type Scene } from '../../env/story/scene.ts';
import type { Line, Moment, Thought } from '../../env/story/story.ts';

/** In milliseconds, at the usual speed. */
const PAUSES = { step: 130, line: 420, roll: 750, heading: 900, highlight: 1500 } as const;

/** A story's moments, with the scene at each, so that any can be shown at once. A cursor is a place in both lists. */
export class Reel {
  readonly moments: Moment[] = [];
  readonly scenes: Scene[] = [];

  get last(): number {
    return this.moments.length - 1;
  }

  add(moments: readonly Moment[]): this {
    for (const moment of moments) {
      const previous = this.scenes.at(-1);
      this.scenes.push(previous ? withChange(previous, moment.change) : (moment.change as Scene));
      this.moments.push(moment);
    }
    return this;
  }

  beginsTurn(cursor: number): boolean {
    const kind = this.moments[cursor].line?.kind;
    return kind === 'turn' || kind === 'period';
  }

  beginsAction(cursor: number): boolean {
    const { change, line } = this.moments[cursor];
    return (change?.actor ?? NOBODY) !== NOBODY || line?.kind === 'touchdown' || this.beginsTurn(cursor);
  }

  /** The nearest cursor in this direction at which `stops` holds, or else that end of the reel. */
  next(cursor: number, direction: 1 | -1, stops: (cursor: number) => boolean = () => true): number {
    let next = cursor + direction;
    while (next > 0 && next < this.last && !stops(next)) next += direction;
    return Math.min(this.last, Math.max(0, next));
  }

  /** How long to dwell on a moment. */
  pause(cursor: number): number {
    const { line } = this.moments[cursor];
    if (!line) return PAUSES.step;
    if (this.beginsTurn(cursor)) return PAUSES.heading;
    if (line.kind) return PAUSES.highlight;
    return line.roll ? PAUSES.roll : PAUSES.line;
  }

  /** The squares through which the actor has come. */
  trail(cursor: number): Square[] {
    const { actor } = this.scenes[cursor];
    if (actor === NOBODY) return [];
    const action = this.scenes.slice(
      this.next(cursor + 1, -1, (at) => this.beginsAction(at)),
      cursor + 1,
    );
    return action.map(({ figures }) => figures[actor].square).filter((square) => square !== NOWHERE);
  }

  /** The lines that tell of cards played so far. */
  cardsPlayed(cursor: number): Line[] {
    return this.moments.slice(0, cursor + 1).flatMap(({ line }) => (line?.card ? line : []));
  }

  latestLine(cursor: number): Line | undefined {
    return this.moments[this.next(cursor + 1, -1, (at) => this.moments[at].line !== undefined)].line;
  }

  /** The last that a coach has weighed in this turn. */
  latestThought(cursor: number): Thought | undefined {
    return this.moments[
      this.next(cursor + 1, -1, (at) => this.moments[at].thought !== undefined || this.beginsTurn(at))
    ].thought;
  }
}
