import type { Dice } from '../dice/dice.ts';
import type { PlayerResult, SideResult } from '../league-match/result.ts';
import { rulesetOf, type RulesetSource } from '../rulesets/ruleset-of.ts';
import type { TeamPlayer } from '../teams/player.ts';
import { teamOf, teamToJson, type Team } from '../teams/team.ts';
import type { Manager } from './manager.ts';
import type { Conditions, Meeting } from './meeting.ts';
import { postMatch, type Aftermath, type Outcome } from './post-match.ts';
import { preMatch, type PreMatch } from './pre-match.ts';
import { isFit } from './roster.ts';

/** He spends nothing, and takes the first of whatever he must choose. */
const IDLE: Manager = {
  hire: () => null,
  draw: (_, decks) => decks[0],
  improve: (_, options) => options[0],
  dismiss: () => null,
  buy: () => null,
};

/** Dice that show these totals in turn, and then 2 on every die. */
function showing(...totals: number[]): Dice {
  return { roll: (_, count, sides) => totals.shift() ?? count * Math.min(2, sides) };
}

/** A choice that gives these answers in turn, and then null. */
export function answering<Answer>(...answers: Answer[]): () => Answer | null {
  return () => answers.shift() ?? null;
}

/** A ready team with changes to itself, and to its first few players. */
export function teamLike(name: string, changes: Partial<Team> = {}, ...first: Partial<TeamPlayer>[]): Team {
  const file = teamToJson(teamOf(name));
  const players = (file.players as object[]).map((player, place) => ({ ...player, ...first[place] }));
  return teamOf({ ...file, players, ...changes });
}

export interface Case extends Partial<Omit<Meeting, 'teams'>> {
  readonly home?: Team;
  readonly away?: Team;
  readonly rules?: RulesetSource;
  /** Home's. */
  readonly manager?: Partial<Manager>;
  readonly dice?: number[];
}

function stage({ home = teamOf('human'), away = teamOf('orc'), rules, manager, ...rest }: Case): [Meeting, Conditions] {
  return [
    { seed: 1, stage: 'regular', benefits: [[], []], trophy: null, ...rest, teams: [home, away] },
    { rules: rulesetOf(rules), pitch: 11, managers: [{ ...IDLE, ...manager }, IDLE] },
  ];
}

/** The dice are for the weather, the gate, each hand's size and cards, and niggling injuries. */
export function before(given: Case = {}): PreMatch {
  return preMatch(...stage(given), showing(...(given.dice ?? [])));
}

export interface Ending extends Case {
  /** These three are home's. `players` go by number. */
  readonly outcome?: Outcome;
  readonly result?: Partial<SideResult>;
  readonly players?: Readonly<Record<number, Partial<PlayerResult>>>;
  readonly gate?: number;
}

const UNEVENTFUL = { completions: 0, casualties: 0, interceptions: 0, touchdowns: 0, gainedArmour: false };

function resultFor(team: Team, { result, players = {} }: Ending): SideResult {
  const numbers = new Set([
    ...team.players.filter(isFit).map(({ number }) => number),
    ...Object.keys(players).map(Number),
  ]);
  return {
    conceded: false,
    cardsPlayed: [],
    fanFactorChange: 0,
    rerollsChange: 0,
    goldSpent: 0,
    staffLost: null,
    winningsFactor: 1,
    bankrupt: false,
    ...result,
    players: Array.from(numbers, (number) => {
      return { number, raised: false, fate: 'unhurt', d66: null, ...UNEVENTFUL, ...players[number] };
    }),
  };
}

/** Both sides after a match. The dice are for any prize, then home's winnings, MVPs, Star Player rolls and fan factor. */
export function afterBoth(given: Ending = {}): readonly Aftermath[] {
  const prepared = before({ ...given, dice: [] });
  const [home, away] = prepared.sides.map(({ team }, side) => resultFor(team, side === 0 ? given : {}));
  const winner = ({ won: 0, lost: 1, drawn: null } as const)[given.outcome ?? 'drawn'];
  const { gate = prepared.gate, dice = [] } = given;
  return postMatch(...stage(given), { ...prepared, gate }, { winner, sides: [home, away] }, showing(...dice));
}

export function after(given: Ending = {}): Aftermath {
  return afterBoth(given)[0];
}
