/**
 * Plays a person's plan on a copy of the match, with dice that let it succeed, and notes what it would have to roll. So
 * what the page foretells comes from the rules themselves.
 */
import { Act, type Action } from '../../env/actions/action.ts';
import { Roll, type Cuts, type Dice } from '../../env/dice/dice.ts';
import type { Match } from '../../env/match.ts';
import { NOWHERE, type Square } from '../../env/square.ts';
import type { Listener } from '../../env/state/state.ts';
import { Decision, NOBODY, Phase, type Player } from '../../env/state/terms.ts';
import { playerIn } from '../../env/story/choices.ts';
import { ROLL_LABELS, rollLine } from '../../env/story/roll-lines.ts';

/** A roll that the plan needs. */
export interface Hurdle {
  readonly name: string;
  /** Where the player who rolls will be. */
  readonly square: Square;
  /** Such as "3+". Block dice have none. */
  readonly target?: string;
  readonly note?: string;
}

/** Low passes Tentacles. Dauntless is failed, so that the dice shown for a block are those that he is sure of. */
const ROLLED_LOW: ReadonlySet<Roll> = new Set([Roll.Tentacles, Roll.Dauntless]);
/** Nothing can be foretold past these. */
const LAST_ROLLS: ReadonlySet<Roll> = new Set([Roll.Block, Roll.Foul, Roll.HailMary]);

export class Rehearsal implements Dice, Listener {
  /** Where the plan leads. */
  readonly match: Match;
  readonly hurdles: Hurdle[] = [];
  /** The squares that the actor passes through, from his own. */
  readonly route: Square[] = [];
  readonly interceptors: Player[] = [];
  /** The number of block dice, negative where the defender picks, or 0. */
  dice = 0;
  /** Whether the plan has come to something that luck decides, so that `match` is only one of its outcomes. */
  isOpen = false;
  #rolling = { player: NOBODY, figure: 0 };

  constructor(match: Match, actions: readonly Action[]) {
    this.match = match.clone().rig({ dice: this, listener: this });
    this.nextFrame();
    for (const action of actions) {
      if (this.isOpen || !this.match.tryApply(action, 'path')) break;
      this.#waiveReactions();
    }
  }

  roll(purpose: Roll, count: number, sides: number, cuts: Cuts): number {
    const face = ROLLED_LOW.has(purpose) ? 1 : sides;
    const isOwnRoll = purpose < Roll.Pro || purpose === Roll.Foul;
    if (isOwnRoll && !this.isOpen) {
      const { state: s } = this.match;
      const { player, figure } = this.#rolling;
      const faces = Array.from({ length: count }, () => face);
      const { roll, note } = rollLine({ purpose, faces, cuts, player, figure, onTarget: true, undaunted: false }, s, s);
      this.hurdles.push({ name: ROLL_LABELS[purpose], square: s.square(player), target: roll?.target, note });
      if (purpose === Roll.Block) this.dice = figure;
    }
    this.isOpen ||= !isOwnRoll || LAST_ROLLS.has(purpose);
    return count * face;
  }

  rollsFor(player: Player, figure = 0): void {
    this.#rolling = { player, figure };
  }

  nextFrame(): void {
    const { state: s } = this.match;
    this.isOpen ||= s.phase !== Phase.Turn && this.route.length > 0;
    const square = s.actor === NOBODY ? NOWHERE : s.square(s.actor);
    if (!this.isOpen && square !== NOWHERE && square !== this.route.at(-1)) this.route.push(square);
  }

  skillUsed(): void {}

  kickOffEvent(): void {}

  /** Nobody plays a card, re-rolls or gets in the way. Break Tackle is used, as the odds of routes suppose. */
  #waiveReactions(): void {
    const { match } = this;
    while (!this.isOpen && match.state.phase === Phase.Turn) {
      const legal = match.legalActions();
      if (!legal.includes(Act.Decline)) return;
      if (match.decision === Decision.Interceptor) {
        const players = Array.from(legal, (action) => playerIn(match.state, action));
        this.interceptors.push(...players.filter((player) => player !== NOBODY));
      }
      match.apply(match.decision === Decision.BreakTackle ? Act.Accept : Act.Decline);
    }
  }
}
