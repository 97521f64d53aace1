import { checkSeed, freshSeed } from '../dice/seeds.ts';
import { checkCount } from '../input/check-count.ts';
import { checkKeys } from '../input/check-keys.ts';
import { InputError } from '../input/input-error.ts';
import type { Match, MatchOptions } from '../match.ts';
import { FULL_PITCH, pitchOf, type PitchSize } from '../pitch.ts';
import { rulesetOf, type RulesetSource } from '../rulesets/ruleset-of.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { teamOf, vouchedFor, type Team, type TeamSource } from '../teams/team.ts';
import { checkManagerCount, constitutionOf, enrolled, MOST_LEGS, MOST_TEAMS } from './founding.ts';
import type { Manager } from './manager.ts';
import { bothSides, type BothSides, type Conditions, type Meeting } from './meeting.ts';
import { postMatch, resultOf, type Aftermath } from './post-match.ts';
import { preMatch, type PreMatch } from './pre-match.ts';
import { enterResult, occasionOf, standingsOf, startLeague } from './season.ts';
import type { Constitution, LeagueState, SeasonResult, Standing } from './season.ts';
import type { Stage } from './tables.ts';

export const LEAGUE_VERSION = 1;

export interface LeagueOptions<Managers = readonly Manager[]> {
  readonly teams: readonly TeamSource[];
  /** One for all the teams, or one for each. */
  readonly managers: Managers;
  readonly rules?: RulesetSource;
  readonly pitch?: PitchSize;
  /** How often each pair meets in a season: once by default. */
  readonly legs?: number;
  /** What every season is played for. By default, each of the ruleset's trophies in turn. */
  readonly trophy?: string;
  /** Random by default. */
  readonly seed?: number;
}

export const LEAGUE_OPTIONS = ['teams', 'managers', 'rules', 'pitch', 'legs', 'trophy', 'seed'] as const;

export interface NextMatch extends PreMatch {
  /** Home's and away's places in `teams`. */
  readonly teams: BothSides<number>;
  /** For `new Match`, or less the seed, for `new Env`. */
  readonly options: MatchOptions & { readonly seed: number };
}

export interface PostMatch {
  readonly sides: BothSides<Aftermath>;
  /** After a final. */
  readonly season: SeasonResult | null;
}

export interface LeagueSnapshot {
  readonly version: typeof LEAGUE_VERSION;
  readonly seed: number;
  readonly state: LeagueState;
  readonly teams: readonly Team[];
}

/** A league whose matches the caller plays, one at a time and for as many seasons as he likes. */
export class League {
  readonly #managers: readonly Manager[];
  readonly #rules: Ruleset;
  readonly #pitch: PitchSize;
  #constitution: Constitution;
  #state: LeagueState;
  #teams: Team[];
  #next: { readonly meeting: Meeting; readonly conditions: Conditions; readonly match: NextMatch } | undefined;

  constructor(options: LeagueOptions) {
    checkKeys('League', options, LEAGUE_OPTIONS);
    const { teams, managers, pitch = FULL_PITCH.size, legs = 1, trophy, seed = freshSeed() } = options;
    if (!Array.isArray(teams)) throw new InputError('teams must be a list, such as ["human", "orc"].');
    checkCount('The number of teams', teams.length, 2, MOST_TEAMS);
    checkManagerCount(managers.length, teams.length);
    this.#managers = teams.map((_, place) => managers[place % managers.length]);
    this.#rules = rulesetOf(options.rules);
    this.#pitch = pitchOf(pitch).size;
    const terms = { seed: checkSeed(seed), legs: checkCount('legs', legs, 1, MOST_LEGS), trophy };
    this.#teams = teams.map((team) => enrolled(teamOf(team), this.#rules));
    this.#constitution = constitutionOf(teams.length, this.#rules, terms);
    this.#state = startLeague(this.#constitution);
  }

  /** These three are of the next match. Seasons and rounds count from 1. */
  get season(): number {
    return this.#state.season;
  }

  get round(): number {
    return this.#state.round;
  }

  get stage(): Stage {
    return this.#state.stage;
  }

  /** As they stand now, in the order given. */
  get teams(): Team[] {
    return [...this.#teams];
  }

  /** This season's so far, best first. */
  get standings(): Standing[] {
    return standingsOf(this.#constitution, this.#state);
  }

  /** The next match, after its pre-match sequence. It is the same until `postMatch` is called. */
  preMatch(): NextMatch {
    if (!this.#next) {
      const [pairing] = this.#state.pairings;
      const teams = bothSides((side) => this.#teams[pairing.teams[side]]);
      const meeting = { ...occasionOf(this.#constitution, this.#state, pairing), teams };
      const managers = bothSides((side) => this.#managers[pairing.teams[side]]);
      const conditions = { rules: this.#rules, pitch: this.#pitch, managers };
      const before = preMatch(meeting, conditions);
      const { weather, hands, overtime } = before;
      const [home, away] = before.sides.map(({ team }) => vouchedFor(team));
      const terms = { rules: this.#rules, pitch: this.#pitch, overtime, league: { weather } };
      const options = { home, away, ...terms, hands, seed: meeting.seed };
      this.#next = { meeting, conditions, match: { ...before, teams: pairing.teams, options } };
    }
    return this.#next.match;
  }

  /** Takes the finished match that `preMatch` set up, and goes through the post-match sequence. */
  postMatch(match: Match): PostMatch {
    if (!this.#next) throw new InputError('Call preMatch, and play the match that it sets up, before postMatch.');
    const { meeting, conditions, match: before } = this.#next;
    const isTheMatch = match.fixture.lineups.every(({ name }, side) => name === meeting.teams[side].name);
    if (!isTheMatch || match.fixture.overtime !== before.overtime) {
      throw new InputError("This is not the match that preMatch set up. Make it with preMatch's options.");
    }
    const sides = postMatch(meeting, conditions, before, resultOf(match));
    before.teams.forEach((place, side) => (this.#teams[place] = sides[side].team));
    this.#next = undefined;
    return { sides, season: enterResult(this.#constitution, this.#state, sides) };
  }

  /** Plain JSON for `restore`, on a league with the same options. */
  save(): LeagueSnapshot {
    const { seed } = this.#constitution;
    return structuredClone({ version: LEAGUE_VERSION, seed, state: this.#state, teams: this.#teams });
  }

  restore(snapshot: LeagueSnapshot): this {
    if (snapshot?.version !== LEAGUE_VERSION || snapshot.teams?.length !== this.#teams.length) {
      throw new InputError(
        `restore takes what save returned, in version ${LEAGUE_VERSION}, for a league of as many teams.`,
      );
    }
    this.#teams = snapshot.teams.map(teamOf);
    this.#constitution = { ...this.#constitution, seed: snapshot.seed };
    this.#state = structuredClone(snapshot.state);
    this.#next = undefined;
    return this;
  }
}
