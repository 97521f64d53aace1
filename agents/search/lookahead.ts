import { Act, declare, goTo, type Action } from '../../env/actions/action.ts';
import type { Match } from '../../env/match.ts';
import type { Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import {
  Decision,
  isLeagueDecision,
  NOBODY,
  otherSide,
  Phase,
  PlayerAction,
  Side,
  TURNS_IN_A_HALF,
} from '../../env/state/terms.ts';
import type { Player } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { turnStamp } from '../script/notes.ts';
import type { Candidate } from './candidate.ts';
import type { Evaluator } from './evaluator/evaluator.ts';
import type { EvenDice } from './even-dice.ts';
import { Memo } from './memo.ts';
import type { Moods } from './moods.ts';
import type { Sampler } from './race.ts';

const SEEDS = 2 ** 30;
/** The touchdowns that an injury roll on a lineman is worth, with the whole match to play. */
const HARM = 0.08;
/** The lead beyond which more makes little difference to the result: at the end, and what the whole match adds. */
const LAST_SAFE_LEAD = 0.9;
const SAFE_LEAD = 1;

/** A position between turns is played on, past any wizard or card, to the next side's first decision. */
const IN_PLAY: ReadonlySet<Phase> = new Set([Phase.Turn, Phase.KickOff, Phase.BetweenTurns]);

/** The share of the match that is left after this turn. Overtime counts as a second half. */
function shareToPlay(s: StateView, side: Side): number {
  return 1 - (s.turn(side) + (s.half > 1 ? TURNS_IN_A_HALF : 0)) / (2 * TURNS_IN_A_HALF);
}

/** Plays on from one decision to the end of the turn, on forks of the view, and counts each action as a node. */
export class Lookahead<Luck extends EvenDice = EvenDice> implements Sampler {
  readonly #nodes: number;
  readonly #moods: Moods;
  readonly #evaluator: Evaluator;
  readonly #Luck: new (s: StateView) => Luck;
  #root!: Match;
  #fork!: Match;
  #dice!: Luck;
  #memo!: Memo;
  #side: Side = Side.Home;
  #turn = 0;
  #seed = 0;
  #toPlay = 0;
  #spent = 0;
  #limit = 0;

  constructor(nodes: number, moods: Moods, evaluator: Evaluator, Luck: new (s: StateView) => Luck) {
    this.#Luck = Luck;
    this.#nodes = nodes;
    this.#moods = moods;
    this.#evaluator = evaluator;
  }

  /** Those of the last rollout. There are none before `begin`. */
  get dice(): Luck {
    return this.#dice;
  }

  get budgetLeft(): number {
    return this.#spent === this.#limit ? 0 : 1 - this.#spent / this.#limit;
  }

  /** Starts on a decision, with a full budget. */
  begin(view: View): void {
    const { state: s, side } = view;
    this.#seed = view.random(SEEDS);
    this.#root = view.fork(this.#seed, this.#root);
    // The script answers for the other coach, whose notes are his own business.
    this.#root.view(otherSide(side)).notes.fill(0);
    if (!this.#fork) this.#equip(this.#root.clone());
    // The script's answers depend on the hands, which a position's hash leaves out.
    if (s.fixture.league) this.#memo.forget();
    this.#side = side;
    this.#turn = turnStamp(s, side);
    this.#toPlay = shareToPlay(s, side);
    this.#spent = 0;
    this.#limit = this.#nodes;
  }

  /** Keeps only this share of the nodes that are left. */
  ration(share: number): void {
    this.#limit = this.#spent + Math.ceil(share * (this.#limit - this.#spent));
  }

  sample(candidate: Candidate, number: number): number | undefined {
    const dice = this.#dice;
    const isFirst = number === 0;
    if (isFirst) candidate.hasCheckpoint = false;
    const fork = this.#restart(candidate.hasCheckpoint ? candidate.checkpoint! : this.#root, number);
    if (!candidate.hasCheckpoint) {
      fork.view(this.#side).notes.set(candidate.notes);
      if (!this.#play(candidate.action)) return undefined;
    }
    while (!this.#turnHasEnded()) {
      if (isFirst && !dice.rolled) {
        candidate.checkpoint = candidate.checkpoint?.copyFrom(fork) ?? fork.clone();
        candidate.hasCheckpoint = true;
      }
      if (!this.#play(this.#memo.decide())) return undefined;
    }
    candidate.certain = !dice.rolled;
    return this.#value();
  }

  /** The value if he walked to a safe square and the turn ended there, or nothing if more than that would happen. */
  glance(player: Player, square: Square): number | undefined {
    const fork = this.#restart(this.#root, 0);
    const { state: s } = fork;
    if (s.actor === NOBODY && !this.#play(declare(PlayerAction.Move, player))) return undefined;
    if (s.square(player) !== square && !this.#playAt(Decision.Action, goTo(square))) return undefined;
    this.#playAt(Decision.Action, Act.EndAction);
    if (!this.#turnHasEnded()) this.#playAt(Decision.Turn, Act.EndTurn);
    return this.#turnHasEnded() ? this.#value() : undefined;
  }

  #equip(fork: Match): void {
    this.#dice = new this.#Luck(fork.state);
    this.#memo = new Memo(fork, this.#moods, this.#evaluator);
    this.#fork = fork.rig({ dice: this.#dice });
  }

  #restart(from: Match, sample: number): Match {
    this.#dice.begin(this.#seed, sample);
    return this.#fork.copyFrom(from);
  }

  /** Returns false, and plays nothing, once the budget is spent. */
  #play(action: Action): boolean {
    if (this.#spent === this.#limit) return false;
    this.#spent++;
    this.#fork.apply(action, 'path');
    return true;
  }

  #playAt(decision: Decision, action: Action): boolean {
    if (this.#fork.decision !== decision || !this.#play(action)) return false;
    // Cards may be offered after any action.
    while (isLeagueDecision(this.#fork.decision)) if (!this.#play(this.#memo.decide())) return false;
    return true;
  }

  #turnHasEnded(): boolean {
    const { decision, state: s } = this.#fork;
    if (decision === Decision.Turn) return s.active !== this.#side || turnStamp(s, this.#side) !== this.#turn;
    return decision === Decision.KickTarget || !IN_PLAY.has(s.phase);
  }

  /** The lead that the side can expect, flattened as the chance of winning is: who is ahead should play safe. */
  #value(): number {
    const harm = this.#dice.harm * HARM * Math.sqrt(this.#toPlay);
    const lead = this.#memo.expectedLead(this.#side) + harm;
    const safety = lead / (LAST_SAFE_LEAD + SAFE_LEAD * this.#toPlay);
    return lead / Math.sqrt(1 + safety * safety);
  }
}
