import { Roll, rollTotal, type Dice } from '../dice/dice.ts';
import { SeededDice } from '../dice/seeded.ts';
import { hashBelow, matchSeed } from '../dice/seeds.ts';
import type { PitchSize } from '../pitch.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { otherSide, type Side } from '../state/terms.ts';
import { raceOf } from '../teams/races.ts';
import type { Team } from '../teams/team.ts';
import type { Desk, Manager } from './manager.ts';
import type { Stage, Trophy } from './tables.ts';

export type BothSides<Value> = readonly [home: Value, away: Value];

/** What the season settles of a match, as plain JSON. */
export interface Occasion {
  readonly seed: number;
  readonly stage: Stage;
  /** The benefits of the trophies that each holds. */
  readonly benefits: BothSides<readonly Trophy['benefit'][]>;
  /** What a final is played for. */
  readonly trophy: Trophy | null;
}

/** A league match that is yet to be played. With its `Conditions` and coaches, it decides all that follows. */
export interface Meeting extends Occasion {
  readonly teams: BothSides<Team>;
}

export interface Conditions {
  readonly rules: Ruleset;
  readonly pitch: PitchSize;
  readonly managers: BothSides<Manager>;
}

/** The match itself takes the meeting's seed. Each sequence has one of its own, from which its managers' follow. */
export const Sequence = { PreMatch: 1, PostMatch: 2 } as const;
export type Sequence = (typeof Sequence)[keyof typeof Sequence];

export function bothSides<Value>(valueOf: (side: Side) => Value): BothSides<Value> {
  return [valueOf(0), valueOf(1)];
}

export function diceFor({ seed }: Meeting, sequence: Sequence): Dice {
  return new SeededDice(matchSeed(seed, sequence));
}

/** The total of some dice rolled between matches. */
export function roll(dice: Dice, count = 1, sides = 6): number {
  return rollTotal(dice, Roll.None, count, sides);
}

export function deskOf(meeting: Meeting, { rules, pitch, managers }: Conditions, side: Side, sequence: Sequence): Desk {
  const { stage, teams } = meeting;
  const seed = matchSeed(matchSeed(meeting.seed, sequence), side);
  let draws = 0;
  const random = (count: number): number => hashBelow(count, seed, draws++);
  const [race, opponent] = [raceOf(teams[side].race), teams[otherSide(side)]];
  return { manager: managers[side], officeOf: (team) => ({ team, race, opponent, stage, rules, pitch, random }) };
}
