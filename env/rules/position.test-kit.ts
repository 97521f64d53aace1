/**
 * Where a test's `Game` starts. A player is a line such as `a: '10,7 ag4 SureHands prone'`, and is 6 3 3 8 unless it says
 * otherwise. Ids from `a` to `m` are home's, and the rest are away's.
 */
import { readHands, type HandsSource } from '../cards/hands.ts';
import type { Fixture } from '../fixture.ts';
import { openLeagueMatch } from '../league-match/opening.ts';
import type { Club, LeagueTerms } from '../league-match/terms.ts';
import type { Lineup } from '../lineup.ts';
import { scenarioOf, type Scenario } from '../scenarios/scenario.ts';
import type { State } from '../state/state.ts';
import { playerOf, Side, SIDES, Status, Weather } from '../state/terms.ts';
import { Game } from './game.test-kit.ts';
import { beginMatch } from './halves.ts';

type Players = Record<string, string>;

/** Any of a scenario's settings may be given too. */
interface Settings extends Record<string, unknown> {
  /** A square, or the id of its carrier. By default it lies out of the way. */
  readonly ball?: string;
  /** For each side. */
  readonly rerolls?: number;
  readonly overtime?: boolean;
  readonly home?: Partial<Lineup>;
  readonly away?: Partial<Lineup>;
  /** Either of these makes it a league match. */
  readonly hands?: HandsSource;
  readonly clubs?: readonly Partial<Club>[];
}

const CLUB: Club = {
  staff: [0, 0, 0, 0],
  treasury: 0,
  rerollCost: 50_000,
  bonusCards: 0,
  zombieSlot: null,
  raisable: 0xffff,
  mayGainArmour: 0xffff,
};

const handsIn = ({ hands = [[], []] }: Settings): ReturnType<typeof readHands> => readHands(hands);

function leagueOf(clubs: Settings['clubs'] = []): LeagueTerms {
  return {
    weather: Weather.Nice,
    clubs: [
      { ...CLUB, ...clubs[0] },
      { ...CLUB, ...clubs[1] },
    ],
  };
}

function joinLeague(s: State, league: LeagueTerms, settings: Settings): void {
  for (const side of SIDES) {
    const { zombieSlot } = league.clubs[side];
    if (zombieSlot !== null) s.remove(playerOf(side, zombieSlot), Status.Reserve);
  }
  openLeagueMatch(s, league, Side.Home, handsIn(settings));
}

const pointOf = (square: string): number[] => square.split(',').map(Number);

function entryOf([id, line]: [string, string]): Record<string, unknown> {
  const [at, ...words] = line.split(' ');
  const stats = words.filter((word) => /\d/.test(word)).map((word) => [word.slice(0, 2), Number(word.slice(2))]);
  const state = words.find((word) => /^(prone|stunned)$/.test(word));
  const skills = words.filter((word) => /^[A-Z]/.test(word));
  return { id, at: pointOf(at), ...Object.fromEntries(stats), ...(state && { state }), skills };
}

function build(
  players: Players,
  { ball = '0,2', rerolls, overtime, home, away, hands, clubs, ...rest }: Settings,
): [Scenario, Fixture] {
  const entries = Object.entries(players);
  const scenario = scenarioOf({
    ...rest,
    ball: ball.includes(',') ? pointOf(ball) : ball,
    home: { rerolls, players: entries.filter(([id]) => id <= 'm').map(entryOf) },
    away: { rerolls, players: entries.filter(([id]) => id > 'm').map(entryOf) },
  });
  const [homeLineup, awayLineup] = scenario.fixture.lineups;
  const lineups = [
    { ...homeLineup, ...home },
    { ...awayLineup, ...away },
  ] as const;
  const league = hands || clubs ? leagueOf(clubs) : null;
  return [scenario, { ...scenario.fixture, lineups, overtime: overtime ?? false, freeSetUp: true, league }];
}

/** The start of a home turn, with just these players. */
export function barePosition(players: Players, settings: Settings = {}, dice = ''): Game {
  const [scenario, fixture] = build(players, settings);
  function begin(s: State): void {
    scenario.begin(s);
    if (fixture.league) joinLeague(s, fixture.league, settings);
  }
  return new Game(scenario, { fixture, begin }, dice);
}

/**
 * The same, with `m` and `n` standing far off. So each side has someone left to act, and `asks: 'away turn'` after a
 * home action means a turnover.
 */
export function position(players: Players, settings: Settings = {}): Game {
  return barePosition({ ...players, m: '2,13', n: '23,1' }, settings);
}

/** Three on each line of scrimmage, and one behind it. */
export const LINES: Players = { a: '12,6', b: '12,7', c: '12,8', d: '5,7', w: '13,6', x: '13,7', y: '13,8', z: '20,7' };

/** A whole match, from its first roll. The squares are those that `Game.setUp` will use. */
export function newMatch(players: Players = LINES, settings: Settings = {}, dice = 'toss 1'): Game {
  const [scenario, fixture] = build(players, settings);
  return new Game(scenario, { fixture, begin: (s) => beginMatch(s, handsIn(settings)) }, dice);
}

/** Both sides are set up, and home is about to aim the first kick. */
export function kickOff(players: Players = LINES, settings: Settings = {}, dice = 'toss 1'): Game {
  return newMatch(players, settings, dice).play('Kick').setUp().setUp();
}
