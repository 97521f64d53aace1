/** The matches that training keeps in play. Between tasks they are plain data, so any worker can take them up. */
import { RandomCoach } from '../../agents/random.ts';
import { hashBelow, matchSeed } from '../../env/dice/seeds.ts';
import { fixtureOf, type Fixture } from '../../env/fixture.ts';
import { Match } from '../../env/match.ts';
import { Side, TURNS_IN_A_HALF } from '../../env/state/terms.ts';
import type { Conditions } from './conditions.ts';
import { turnsBegun } from './rewards.ts';
import type { Table } from './rollout.ts';

export interface SavedTable {
  /** That of the match in play. Each match's seed gives the next one's. */
  readonly seed: number;
  /** Missing until the table's first match begins. */
  readonly position?: Uint8Array;
}

/** Keys for what a match's seed decides, clear of the engine's own streams. */
const Key = { Home: 16, Away: 17, Opposed: 18, FirstTurn: 19 } as const;
const TURNS_IN_A_MATCH = 4 * TURNS_IN_A_HALF;

/** Rooms of tables at which no match has begun. */
export function firstRooms(seed: number, rooms: number, tablesInRoom: number): SavedTable[][] {
  const tablesIn = (room: number) =>
    Array.from({ length: tablesInRoom }, (_, table) => ({ seed: matchSeed(matchSeed(seed, room), table) }));
  return Array.from({ length: rooms }, (_, room) => tablesIn(room));
}

/** Gives the fixture that a seed draws, and builds each only once. */
export function fixturesOf({ teams, rules, pitch }: Conditions): (seed: number) => Fixture {
  const built = new Map<number, Fixture>();
  return (seed) => {
    const home = hashBelow(teams.length, seed, Key.Home);
    const away = hashBelow(teams.length, seed, Key.Away);
    return built.getOrInsertComputed(home * teams.length + away, () =>
      fixtureOf({ home: teams[home], away: teams[away], rules, pitch }),
    );
  };
}

export class TrainingTable implements Table {
  match: Match;
  #seed: number;
  readonly #fixtureFor: (seed: number) => Fixture;

  constructor({ seed, position }: SavedTable, fixtureFor: (seed: number) => Fixture) {
    this.#seed = seed;
    this.#fixtureFor = fixtureFor;
    this.match = new Match(fixtureFor(seed), seed);
    if (position) this.match.restore(position);
    else this.#stagger();
  }

  get opposed(): Side {
    return hashBelow(2, this.#seed, Key.Opposed) === 0 ? Side.Home : Side.Away;
  }

  startNext(): void {
    this.#seed = matchSeed(this.#seed, 1);
    this.match = new Match(this.#fixtureFor(this.#seed), this.#seed);
  }

  save(): SavedTable {
    return { seed: this.#seed, position: this.match.save() };
  }

  /** Plays at random up to some turn. Tables that began together would otherwise all teach the same turn at once. */
  #stagger(): void {
    const { match } = this;
    const coach = new RandomCoach();
    const turn = hashBelow(TURNS_IN_A_MATCH, this.#seed, Key.FirstTurn);
    while (!match.over && turnsBegun(match.state) < turn) match.apply(coach.decide(match.view(match.side)));
    if (match.over) this.startNext();
  }
}
