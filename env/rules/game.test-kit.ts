/**
 * Plays a match with scripted dice, in words. A square is `'10,7'`. Each move takes the script of all the dice that it
 * must roll (see `readScript`), and fails if the rules roll any more, fewer or others.
 */
/* oxlint-disable vitest/no-standalone-expect -- Tests call these methods. */
import { expect } from 'vitest';
import { Act, argumentOf, choosePlayer, chooseSquare, declare, goTo, kindOf, squareOf } from '../actions/action.ts';
import type { Action } from '../actions/action.ts';
import { describeAction } from '../actions/kinds.ts';
import { cardOf } from '../cards/cards.ts';
import { checkPosition } from '../checks/position.ts';
import { ScriptedDice } from '../dice/scripted.ts';
import { inWords, namesOf } from '../enum.ts';
import { leagueResult, type PlayerResult } from '../league-match/result.ts';
import { Match, type Opening } from '../match.ts';
import type { Scenario } from '../scenarios/scenario.ts';
import { directionTo, LEAPS, neighbour, NOWHERE, squareAt, xOf, yOf, type Square } from '../square.ts';
import { Tally } from '../state/tallies.ts';
import {
  Decision,
  Face,
  NOBODY,
  otherSide,
  PlayerAction,
  playerOf,
  SIDE_NAMES,
  sideOf,
  SIDES,
} from '../state/terms.ts';
import { slotOf, Status, Weather, type Player, type Side } from '../state/terms.ts';
import { readScript } from './dice.test-kit.ts';
import { subjectOf } from './question.ts';
import { teamRerollsLeft } from './rerolls.ts';

const inText = (square: Square): string => `${xOf(square)},${yOf(square)}`;
const nameIn = (members: Record<string, number>, value: number): string => inWords(namesOf(members)[value]);
const bySide = (count: (side: Side) => number): string => SIDES.map(count).join('-');

export class Game {
  readonly match: Match;
  readonly #scenario: Scenario;
  readonly #dice = new ScriptedDice();

  constructor(scenario: Scenario, opening: Opening, dice: string) {
    this.#scenario = scenario;
    this.match = new Match(opening.fixture, 0).rig({ dice: this.#dice });
    this.#rolling(dice, () => this.match.reset(0, opening));
  }

  player(id: string): Player {
    return this.#scenario.player(id);
  }

  /**
   * Checks any of: a player (`'10,7'` if he stands, `'prone 10,7'`, `'knocked out'`), `ball` (a square or its carrier),
   * `asks` (`'away side step'`), `weather`, `half`, `winner`, and for home and away (`'1-0'`) `score`, `turns`,
   * `rerolls` or a tally.
   */
  expect(expected: Record<string, unknown>): this {
    const { state: s, over, side, decision, winner } = this.match;
    const players = this.#scenario.cast.map(({ name, player }) => {
      const status = s.isStanding(player) ? '' : nameIn(Status, s.status(player));
      return [name, `${status} ${s.square(player) === NOWHERE ? '' : inText(s.square(player))}`.trim()];
    });
    const tallies = Object.entries(Tally).map(([name, tally]) => [name, bySide((each) => s.tally(each, tally))]);
    const loose = s.ball === NOWHERE ? 'out' : inText(s.ball);
    expect({
      ...Object.fromEntries([...players, ...tallies]),
      ball: s.carrier === NOBODY ? loose : this.#scenario.idOf(s.carrier),
      asks: over ? 'nobody' : `${SIDE_NAMES[side]} ${nameIn(Decision, decision)}`,
      weather: nameIn(Weather, s.weather),
      half: s.half,
      winner: winner === null ? 'nobody' : SIDE_NAMES[winner],
      score: bySide((each) => s.score(each)),
      turns: bySide((each) => s.turn(each)),
      rerolls: bySide((each) => teamRerollsLeft(s, each)),
    }).toMatchObject(expected);
    return this;
  }

  /** The legal actions of a kind, as the squares or players that they name. */
  offers(kind: keyof typeof Act): string[] {
    const { state: s, side } = this.match;
    const actions = [...this.match.legalActions()].filter((action) => kindOf(action) === Act[kind]);
    return actions.map((action) => {
      if (kind === 'Square') return inText(squareOf(action));
      if (/^(Player|Declare)/.test(kind)) return this.#scenario.idOf(playerOf(side, argumentOf(action)))!;
      if (kind === 'Opponent') return this.#scenario.idOf(playerOf(otherSide(side), argumentOf(action)))!;
      if (!/^(Step|Block|Foul|HandOff|ThrowTeammate|Gaze|Push)$/.test(kind)) return describeAction(action);
      return inText(neighbour(s.square(subjectOf(s)), argumentOf(action)));
    });
  }

  /** His MA, ST, AG and AV as they now are, such as `'6 3 3 8'`. */
  stats(id: string): string {
    const [s, player] = [this.match.state, this.player(id)];
    return [s.ma(player), s.st(player), s.ag(player), s.av(player)].join(' ');
  }

  /** What the league match has done for him so far. */
  result(id: string): PlayerResult | undefined {
    const player = this.player(id);
    const { number } = this.match.fixture.lineups[sideOf(player)].players[slotOf(player)];
    return leagueResult(this.match.state)[sideOf(player)].players.find((each) => each.number === number);
  }

  can(kind: keyof typeof Act): boolean {
    return this.offers(kind).length > 0;
  }

  play(action: Action | keyof typeof Act, dice = ''): this {
    return this.#rolling(dice, () => this.match.apply(typeof action === 'string' ? Act[action] : action));
  }

  goTo(place: string, dice = ''): this {
    return this.#rolling(dice, () => this.match.apply(goTo(this.#square(place)), 'path'));
  }

  timeOut(dice = ''): this {
    return this.#rolling(dice, () => this.match.timeOut());
  }

  declare(id: string, action: keyof typeof PlayerAction, dice = ''): this {
    return this.play(declare(PlayerAction[action], this.player(id)), dice);
  }

  // Between actions, each of these first declares the action that suits it, for player `a`.

  step(to: string, dice = ''): this {
    return this.#asA('Move').#toward(Act.Step, to, dice);
  }

  /** Steps that take no roll, between spaces. */
  walk(squares: string): this {
    for (const square of squares.split(' ')) this.step(square);
    return this;
  }

  leap(to: string, dice = ''): this {
    const { state: s } = this.#asA('Move').match;
    const from = s.square(s.actor);
    return this.play(Act.Leap + LEAPS.findIndex(([x, y]) => `${xOf(from) + x},${yOf(from) + y}` === to), dice);
  }

  gaze(id: string, dice = ''): this {
    return this.#asA('Move').#toward(Act.Gaze, id, dice);
  }

  block(id: string, dice = ''): this {
    return this.#asA('Block').#toward(Act.Block, id, dice);
  }

  foul(id: string, dice = ''): this {
    return this.#asA('Foul').#toward(Act.Foul, id, dice);
  }

  handOff(id: string, dice = ''): this {
    return this.#asA('HandOff').#toward(Act.HandOff, id, dice);
  }

  throw(at: string, dice = ''): this {
    return this.#asA('Pass').play('Throw').aim(at, dice);
  }

  lift(id: string): this {
    return this.#asA('Pass').#toward(Act.ThrowTeammate, id, '');
  }

  // Answers to the other decisions.

  /** At a square, or at a player's. */
  aim(at: string, dice = ''): this {
    return this.play(chooseSquare(this.#square(at)), dice);
  }

  choose(id: string, dice = ''): this {
    const player = this.player(id);
    return this.play(sideOf(player) === this.match.side ? choosePlayer(player) : Act.Opponent + slotOf(player), dice);
  }

  card(name: string, dice = ''): this {
    return this.play(Act.Card + cardOf(name), dice);
  }

  pick(face: keyof typeof Face, dice = ''): this {
    return this.play(Act.Die + Face[face], dice);
  }

  push(to: string, dice = ''): this {
    return this.#toward(Act.Push, to, dice);
  }

  accept(dice = ''): this {
    return this.play('Accept', dice);
  }

  decline(dice = ''): this {
    return this.play('Decline', dice);
  }

  /** The dice are those of the last. */
  endTurns(count = 1, dice = ''): this {
    for (let turn = 1; turn <= count; turn++) this.play('EndTurn', turn === count ? dice : '');
    return this;
  }

  /** The side that decides places all whom it may, each in the square that the test gave him. */
  setUp(dice = ''): this {
    const { match } = this;
    return this.#rolling(dice, () => {
      match.apply(Act.PlaceFreely);
      while (match.decision === Decision.PlacePlayer || match.decision === Decision.PlaceSquare) {
        const figure = this.#scenario.cast.find(({ player }) => player === subjectOf(match.state));
        match.apply(figure ? chooseSquare(figure.square) : choosePlayer(this.player(this.offers('Player')[0])));
      }
    });
  }

  #asA(action: keyof typeof PlayerAction): this {
    return this.match.decision === Decision.Turn ? this.declare('a', action) : this;
  }

  #square(place: string): Square {
    if (!place.includes(',')) return this.match.state.square(this.player(place));
    const [x, y] = place.split(',').map(Number);
    return squareAt(x, y);
  }

  #toward(kind: Act, place: string, dice: string): this {
    const { state: s } = this.match;
    const from = s.square(subjectOf(s));
    const direction = directionTo(from, this.#square(place));
    expect(inText(neighbour(from, direction)), 'an adjacent square').toBe(inText(this.#square(place)));
    return this.play(kind + direction, dice);
  }

  #rolling(dice: string, act: () => unknown): this {
    this.#dice.add(...readScript(dice));
    act();
    expect(this.#dice.left, `dice left over from "${dice}"`).toEqual([]);
    checkPosition(this.match);
    return this;
  }
}
