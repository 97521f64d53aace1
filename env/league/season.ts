/** A league from match to match: who meets next, the standings, the play-offs and the trophies. */
import { hash, matchSeed } from '../dice/seeds.ts';
import { otherSide, SIDES } from '../state/terms.ts';
import { hasSemiFinals, pairingsIn, roundsPerLeg } from './fixtures.ts';
import { bothSides, type BothSides, type Occasion } from './meeting.ts';
import type { Aftermath, Outcome } from './post-match.ts';
import type { LeagueTables, Stage, Trophy } from './tables.ts';

/** What stays the same through a league. Teams are known by number, from 0, and are kept elsewhere. */
export interface Constitution {
  readonly seed: number;
  readonly teams: number;
  /** How often each pair meets in a season. */
  readonly legs: number;
  readonly points: LeagueTables['points'];
  readonly trophies: readonly Trophy[];
}

/** A team's regular season. */
export interface Standing extends Record<Outcome, number> {
  team: number;
  points: number;
  touchdowns: number;
  conceded: number;
}

export interface Pairing {
  /** Counts the league's matches from 1. */
  readonly number: number;
  readonly teams: BothSides<number>;
}

/** All that changes, as plain JSON. */
export interface LeagueState {
  /** Both count from 1. */
  season: number;
  round: number;
  stage: Stage;
  /** What is left of the round. It is never empty, since the next season follows each final. */
  pairings: Pairing[];
  scheduled: number;
  standings: Standing[];
  /** Those who have lost a play-off this season. */
  beaten: number[];
  /** For each trophy. */
  holders: (number | null)[];
}

export interface FinalStanding extends Readonly<Standing> {
  /** How far it went. */
  readonly finish: 'champion' | Stage;
}

export interface SeasonResult {
  readonly season: number;
  readonly trophy: string;
  /** Best first, by the regular season. */
  readonly standings: readonly FinalStanding[];
}

const UNPLAYED = { points: 0, won: 0, drawn: 0, lost: 0, touchdowns: 0, conceded: 0 };

/** The teams in an order drawn by lot. A season has one draw for its fixtures, and another for ties. */
function byLot({ seed, teams }: Constitution, season: number, draw: 0 | 1): number[] {
  const key = hash(seed, 2 * season + draw) >>> 0;
  return Array.from({ length: teams }, (_, team) => team).sort((a, b) => hash(key, a) - hash(key, b));
}

function trophyPlace({ trophies }: Constitution, season: number): number {
  return (season - 1) % trophies.length;
}

/** By points, touchdown difference, touchdowns and lot. */
export function standingsOf(constitution: Constitution, { season, standings }: LeagueState): Standing[] {
  const difference = ({ touchdowns, conceded }: Standing): number => touchdowns - conceded;
  return byLot(constitution, season, 1)
    .map((team) => ({ ...standings[team] }))
    .sort((a, b) => b.points - a.points || difference(b) - difference(a) || b.touchdowns - a.touchdowns);
}

function nextPairings(constitution: Constitution, state: LeagueState): [Stage, BothSides<number>[]] {
  const count = constitution.teams;
  const playOffRound = state.round - constitution.legs * roundsPerLeg(count);
  if (playOffRound < 1) {
    const drawn = byLot(constitution, state.season, 0);
    return ['regular', pairingsIn(count, state.round - 1).map(([home, away]) => [drawn[home], drawn[away]])];
  }
  // The higher placed team is at home.
  const [first, second, third, fourth] = standingsOf(constitution, state)
    .map(({ team }) => team)
    .filter((team) => !state.beaten.includes(team));
  const isSemiFinal = playOffRound === 1 && hasSemiFinals(count);
  // prettier-ignore
  return isSemiFinal ? ['semi-final', [[first, fourth], [second, third]]] : ['final', [[first, second]]];
}

function beginRound(constitution: Constitution, state: LeagueState): void {
  state.round++;
  const [stage, pairings] = nextPairings(constitution, state);
  state.stage = stage;
  state.pairings = pairings.map((teams) => ({ number: ++state.scheduled, teams }));
}

function beginSeason(constitution: Constitution, state: LeagueState): void {
  state.season++;
  state.round = 0;
  state.beaten = [];
  state.standings = Array.from({ length: constitution.teams }, (_, team) => ({ team, ...UNPLAYED }));
  beginRound(constitution, state);
}

export function startLeague(constitution: Constitution): LeagueState {
  const holders = constitution.trophies.map(() => null);
  const state: LeagueState = {
    season: 0,
    round: 0,
    stage: 'regular',
    pairings: [],
    scheduled: 0,
    standings: [],
    beaten: [],
    holders,
  };
  beginSeason(constitution, state);
  return state;
}

export function occasionOf(constitution: Constitution, state: LeagueState, { number, teams }: Pairing): Occasion {
  const { seed, trophies } = constitution;
  const { stage, season, holders } = state;
  return {
    seed: matchSeed(seed, number),
    stage,
    benefits: bothSides((side) =>
      trophies.filter((_, place) => holders[place] === teams[side]).map(({ benefit }) => benefit),
    ),
    trophy: stage === 'final' ? trophies[trophyPlace(constitution, season)] : null,
  };
}

function endSeason(constitution: Constitution, state: LeagueState, champion: number): SeasonResult {
  const { season, beaten } = state;
  const finishOf = (team: number): FinalStanding['finish'] => {
    if (!beaten.includes(team)) return team === champion ? 'champion' : 'regular';
    return team === beaten.at(-1) ? 'final' : 'semi-final';
  };
  const standings = standingsOf(constitution, state).map((standing) => ({
    ...standing,
    finish: finishOf(standing.team),
  }));
  const place = trophyPlace(constitution, season);
  state.holders[place] = champion;
  beginSeason(constitution, state);
  return { season, trophy: constitution.trophies[place].name, standings };
}

export type Entry = Pick<Aftermath, 'outcome' | 'touchdowns'>;

/** Enters the result of the first of the state's pairings. After a final, returns the season's. */
export function enterResult(
  constitution: Constitution,
  state: LeagueState,
  sides: BothSides<Entry>,
): SeasonResult | null {
  const { teams } = state.pairings.shift()!;
  for (const side of SIDES) {
    const { outcome, touchdowns } = sides[side];
    if (state.stage === 'regular') {
      const standing = state.standings[teams[side]];
      standing[outcome]++;
      standing.points += constitution.points[outcome];
      standing.touchdowns += touchdowns;
      standing.conceded += sides[otherSide(side)].touchdowns;
    } else if (outcome === 'lost') {
      state.beaten.push(teams[side]);
    }
  }
  if (state.stage === 'final')
    return endSeason(
      constitution,
      state,
      teams.find((team) => !state.beaten.includes(team))!,
    );
  if (state.pairings.length === 0) beginRound(constitution, state);
  return null;
}
