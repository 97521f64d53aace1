/** Matches of the script against itself, with the positions that the search's evaluator is asked about. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { Note } from '../../agents/script/notes.ts';
import { breadthOf } from '../../agents/search/breadth.ts';
import { Candidates } from '../../agents/search/candidates.ts';
import { Evaluator } from '../../agents/search/evaluator/evaluator.ts';
import { describePosition } from '../../agents/search/evaluator/features.ts';
import { Inputs, type Active } from '../../agents/search/evaluator/inputs.ts';
import { EvenDice } from '../../agents/search/even-dice.ts';
import { Lookahead } from '../../agents/search/lookahead.ts';
import { Moods } from '../../agents/search/moods.ts';
import { BALANCED } from '../../agents/styles.ts';
import { Act, goTo, squareOf, type Action } from '../../env/actions/action.ts';
import { fixtureOf, type Fixture } from '../../env/fixture.ts';
import { Match } from '../../env/match.ts';
import { Routes } from '../../env/routes/routes.ts';
import { NOWHERE, squareAt, xOf, yOf } from '../../env/square.ts';
import { Ball, Decision, Flag, forward, Side } from '../../env/state/terms.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import type { View } from '../../env/view.ts';

/**
 * The evaluator must also judge what the script would not do. So one in so many of a turn's first decisions, and of the
 * rest, takes a random candidate; and one plain move in so many strays by up to `STRAY` squares.
 */
const EXPLORE_OPENING = 5;
const EXPLORE = 14;
const STRAY_EVERY = 6;
const STRAY = 2;
/** A slow team, a fast one and one between, which get a larger share of the matches. */
const ARCHETYPES = ['dwarf', 'human', 'skaven'];
const RACES = READY_TEAMS.map(({ name }) => name);
const SMALL_PITCHES = [1, 3, 5, 7] as const;

export interface Position {
  readonly inputs: Active;
  /** 1 where home moves next, and -1 where away does. */
  readonly sign: number;
  /** Home's lead at the time. */
  readonly lead: number;
}

export interface Game {
  readonly positions: readonly Position[];
  /** Home's lead at the end. */
  readonly lead: number;
}

function leadOf(match: Match): number {
  return match.score(Side.Home) - match.score(Side.Away);
}

export class SelfPlay {
  readonly #generator: RandomGenerator;
  readonly #moods = new Moods(BALANCED);
  /** With no nodes to spend, the candidates owe nothing to an earlier fit. */
  readonly #lookahead = new Lookahead(0, this.#moods, new Evaluator(), EvenDice);
  readonly #candidates = new Candidates(this.#moods, breadthOf(this.#lookahead));
  readonly #inputs = new Inputs();
  readonly #routes = new Routes();
  readonly #fixtures = new Map<string, Fixture>();

  constructor(generator: RandomGenerator) {
    this.#generator = generator;
  }

  play(): Game {
    const match = new Match(this.#fixture(), uniformInt(this.#generator, 0, 2 ** 32));
    const { state: s } = match;
    const positions: Position[] = [];
    while (!match.over) {
      const { decision } = match;
      const view = match.view(match.side);
      const opening = decision === Decision.Turn && s.withFlag(Flag.Acted) === 0;
      if (decision === Decision.KickTarget || (opening && s.ballState !== Ball.InAir))
        positions.push(this.#note(match));
      const plans = decision === Decision.Turn || decision === Decision.Action;
      const explores = plans && this.#oneIn(opening ? EXPLORE_OPENING : EXPLORE);
      match.apply(explores ? this.#explore(view) : this.#stray(view, this.#moods.decide(view)), 'path');
    }
    return { positions, lead: leadOf(match) };
  }

  #oneIn(count: number): boolean {
    return uniformInt(this.#generator, 1, count) === 1;
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[uniformInt(this.#generator, 0, items.length - 1)];
  }

  /** Mostly mirror matches, where what the players do is not drowned by the difference between the races. */
  #fixture(): Fixture {
    const home = this.#pick(this.#oneIn(3) ? ARCHETYPES : RACES);
    const away = this.#oneIn(4) ? this.#pick(RACES) : home;
    const rules = this.#oneIn(3) ? 'standard' : 'classic';
    const pitch = this.#oneIn(10) ? this.#pick(SMALL_PITCHES) : 11;
    const key = [home, away, rules, pitch].join();
    return this.#fixtures.getOrInsertComputed(key, () => fixtureOf({ home, away, rules, pitch }));
  }

  #explore(view: View): Action {
    this.#lookahead.begin(view);
    const { action, notes } = this.#pick(this.#candidates.gather(view));
    view.notes.set(notes);
    return action;
  }

  #stray({ state: s, notes }: View, action: Action): Action {
    const isPlainMove = action >= Act.GoTo && s.actor !== s.carrier && notes[Note.Target] === NOWHERE;
    if (!isPlainMove || !this.#oneIn(STRAY_EVERY)) return action;
    const x = xOf(squareOf(action)) + uniformInt(this.#generator, -STRAY, STRAY);
    const y = yOf(squareOf(action)) + uniformInt(this.#generator, -STRAY, STRAY);
    const square = squareAt(x, y);
    if (!s.contains(x, y) || !s.isEmpty(square) || !this.#routes.plan(s, s.actor).isSafe(square)) return action;
    notes[Note.Square] = square;
    return goTo(square);
  }

  #note(match: Match): Position {
    describePosition(match.state, this.#inputs);
    const { length, indexes, values } = this.#inputs;
    const inputs = { length, indexes: indexes.slice(0, length), values: values.slice(0, length) };
    return { inputs, sign: forward(match.state.active), lead: leadOf(match) };
  }
}
