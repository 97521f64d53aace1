/** Seeded matches between coaches, and small positions for one of them to play. */
import { declared, isDeclaration, argumentOf, type Action } from '../env/actions/action.ts';
import { describeAction } from '../env/actions/kinds.ts';
import type { Coach } from '../env/coach.ts';
import { Roll, type Dice } from '../env/dice/dice.ts';
import { inWords, namesOf } from '../env/enum.ts';
import { fixtureOf, type MatchSettings } from '../env/fixture.ts';
import { findByName } from '../env/input/names.ts';
import { Match } from '../env/match.ts';
import { barePosition } from '../env/rules/position.test-kit.ts';
import type { Tally } from '../env/state/tallies.ts';
import { PlayerAction, playerOf, Side } from '../env/state/terms.ts';
import { COACHES } from './coaches.ts';

export function coach(name: string): Coach {
  return findByName('coach', name, COACHES).create();
}

export function playOut(match: Match, coaches: readonly Coach[], seen?: (action: Action) => void): Match {
  while (!match.over) {
    const action = coaches[match.side].decide(match.view(match.side));
    seen?.(action);
    match.apply(action, 'path');
  }
  return match;
}

export interface Series {
  /** The home side's share of wins, and of points with a draw as half. */
  readonly wins: number;
  readonly score: number;
  /** The mean for a side. */
  mean(side: Side, tally: Tally): number;
}

export function series(home: Coach, away: Coach, count: number, settings: Partial<MatchSettings> = {}): Series {
  const fixture = fixtureOf({ home: 'human', away: 'human', rules: 'classic', ...settings });
  const matches = Array.from({ length: count }, (_, seed) => playOut(new Match(fixture, seed), [home, away]));
  const mean = (measure: (match: Match) => number): number =>
    matches.reduce((sum, match) => sum + measure(match), 0) / count;
  return {
    wins: mean(({ winner }) => Number(winner === Side.Home)),
    score: mean(({ winner }) => (winner === null ? 0.5 : Number(winner === Side.Home))),
    mean: (side, tally) => mean(({ state }) => state.tally(side, tally)),
  };
}

/** Dice that show the faces listed for a kind of roll, and then sixes. Armour holds. */
function kindDice(faces: Partial<Record<keyof typeof Roll, number[]>>): Dice {
  const names = namesOf(Roll);
  return {
    roll: (purpose, count, sides) => faces[names[purpose]]?.shift() ?? (purpose === Roll.Armour ? 2 : count * sides),
  };
}

/**
 * Has a coach play home's turn in a position, with `balanced` answering for away. `log` has each declaration, as
 * `a blitz`, and each other action in words.
 */
export function playTurn(
  players: Record<string, string>,
  { coach: home = coach('balanced'), dice = {}, opening = [], ...settings }: TurnSettings = {},
): { game: ReturnType<typeof barePosition>; log: string[]; declared: string[] } {
  const game = barePosition(players, { rules: 'classic', ...settings });
  const { match } = game;
  const ids = new Map(Object.keys(players).map((id) => [game.player(id), id]));
  const turn = match.state.turn(Side.Home);
  const coaches = [home, coach('balanced')];
  const log: string[] = [];
  match.rig({ dice: kindDice(dice) });
  for (const action of opening) match.apply(action, 'path');
  while (!match.over && match.state.active === Side.Home && match.state.turn(Side.Home) === turn) {
    const action = coaches[match.side].decide(match.view(match.side));
    const who = ids.get(playerOf(match.side, argumentOf(action)));
    log.push(
      isDeclaration(action) ? `${who} ${inWords(namesOf(PlayerAction)[declared(action)])}` : describeAction(action),
    );
    match.apply(action, 'path');
  }
  return { game, log, declared: log.filter((line) => /^\w /.test(line)) };
}

interface TurnSettings extends Record<string, unknown> {
  readonly coach?: Coach;
  readonly dice?: Parameters<typeof kindDice>[0];
  /** Actions to apply before the coaches take over. */
  readonly opening?: readonly Action[];
  readonly ball?: string;
  readonly rerolls?: number;
}
