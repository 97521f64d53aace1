/** A run's leagues, which go through their rounds in step. All that changes is one plain `Books`, which is what is saved. */
import { matchSeed } from '../../env/dice/seeds.ts';
import { matchesPerSeason } from '../../env/league/fixtures.ts';
import { constitutionOf, enrolled } from '../../env/league/founding.ts';
import { LEAGUE_VERSION } from '../../env/league/league.ts';
import { bothSides } from '../../env/league/meeting.ts';
import { enterResult, occasionOf, startLeague, type Constitution, type LeagueState } from '../../env/league/season.ts';
import { tablesOf, type LeagueTables } from '../../env/league/tables.ts';
import { rulesetOf } from '../../env/rulesets/ruleset-of.ts';
import type { Ruleset } from '../../env/rulesets/ruleset.ts';
import { SIDES } from '../../env/state/terms.ts';
import { teamOf } from '../../env/teams/team.ts';
import { teamRating } from '../../env/teams/value.ts';
import type { Entries } from '../runs/ledger.ts';
import { SEASON_COUNTS, type Fortunes, type LeagueMatch, type LeagueOutcome, type SeasonCounts } from './batch.ts';
import { biographiesIn, dossierIn, dossierText, openDossier, type Biography } from './dossier.ts';
import { withLeaders, type Leader } from './leaders.ts';
import { playerLine } from './lines.ts';
import { rulesetsOf, type LeagueJob } from './request.ts';
import { standingLine } from './standings.ts';

interface LeagueBook {
  readonly state: LeagueState;
  /** For each team. */
  readonly fortunes: Fortunes[];
  readonly counts: SeasonCounts[];
}

export interface Books {
  readonly version: number;
  /** The first repeat under each ruleset, then the second, and so on. */
  readonly leagues: readonly LeagueBook[];
  /** The best of those who have left the first league. */
  legends: Leader[];
}

const noCounts = (): SeasonCounts => ({ scored: 0, casualties: 0, deaths: 0, winnings: 0, gains: 0 });

export class Leagues {
  readonly job: LeagueJob;
  readonly rulesets: readonly Ruleset[];
  /** For each ruleset, the teams as they begin. */
  readonly founded: readonly (readonly Fortunes[])[];
  readonly #tables: readonly LeagueTables[];
  readonly #constitutions: readonly Constitution[];

  constructor(job: LeagueJob, seed: number) {
    const { contestants, repeats, legs, trophy } = job;
    this.job = job;
    this.rulesets = rulesetsOf(job).map((file) => rulesetOf(file));
    this.#tables = this.rulesets.map(tablesOf);
    this.founded = this.rulesets.map((rules) =>
      contestants.map((contestant): Fortunes => {
        const team = enrolled(teamOf(contestant.team), rules);
        const { treasury, fanFactor } = team;
        return { dossier: dossierText(openDossier(team)), rating: teamRating(team), treasury, fanFactor };
      }),
    );
    // A repeat has the same seed under each ruleset, so that the two can be compared in pairs.
    this.#constitutions = Array.from({ length: repeats }, (_, repeat) =>
      this.rulesets.map((rules) =>
        constitutionOf(contestants.length, rules, { seed: matchSeed(seed, repeat + 1), legs, trophy }),
      ),
    ).flat();
  }

  /** In one season of all the leagues. */
  get matchesPerSeason(): number {
    return this.#constitutions.length * matchesPerSeason(this.job.contestants.length, this.job.legs);
  }

  start(): Books {
    const leagues = this.#constitutions.map((constitution, place) => ({
      state: startLeague(constitution),
      fortunes: [...this.founded[this.#identityOf(place).ruleset]],
      counts: this.job.contestants.map(noCounts),
    }));
    return { version: LEAGUE_VERSION, leagues, legends: [] };
  }

  /** What is left of the round, after `played` matches. Matches may be entered while later ones are being planned. */
  *round({ leagues }: Books, played: number): Generator<LeagueMatch> {
    const { season, round } = leagues.at(-1)!.state;
    let number = played;
    for (const [place, { state, fortunes }] of leagues.entries()) {
      if (state.season !== season || state.round !== round) continue;
      yield* state.pairings.map((pairing) => ({
        number: ++number,
        ...this.#identityOf(place),
        season,
        round,
        occasion: occasionOf(this.#constitutions[place], state, pairing),
        entrants: pairing.teams,
        dossiers: bothSides((side) => fortunes[pairing.teams[side]].dossier),
      }));
    }
  }

  /** Enters the next match in order, and returns its text for the run's files. */
  enter(books: Books, { league, ruleset, entrants }: LeagueMatch, { sides, lines }: LeagueOutcome): Entries {
    const place = (league - 1) * this.rulesets.length + ruleset;
    const { state, fortunes, counts } = books.leagues[place];
    let departures = '';
    for (const side of SIDES) {
      const [team, { departed }] = [entrants[side], sides[side]];
      fortunes[team] = sides[side].fortunes;
      for (const count of SEASON_COUNTS) counts[team][count] += sides[side].counts[count];
      if (departed.length === 0) continue;
      departures += this.#playerLines(place, team, departed);
      if (place === 0) books.legends = withLeaders(books.legends, this.job.contestants[team].name, departed);
    }

    const result = enterResult(this.#constitutions[place], state, sides);
    if (!result) return { ...lines, departures };
    const rows = result.standings.map((standing, above) => {
      const { team } = standing;
      const heading = { league, rules: this.rulesets[ruleset].name, season: result.season, trophy: result.trophy };
      const figures = { ...standing, ...fortunes[team], ...counts[team] };
      counts[team] = noCounts();
      return standingLine({ ...heading, place: above + 1, ...figures, name: this.job.contestants[team].name });
    });
    return { ...lines, departures, standings: rows.join('') };
  }

  /** Rows of `players.csv` for those who are still on a roster, a team at a time. */
  *activePlayerLines({ leagues }: Books): Generator<string> {
    for (const [place, { fortunes }] of leagues.entries()) {
      for (const [team, { dossier }] of fortunes.entries()) {
        yield this.#playerLines(place, team, biographiesIn(dossierIn(dossier)));
      }
    }
  }

  #identityOf(place: number): Pick<LeagueMatch, 'league' | 'ruleset'> {
    const { length } = this.rulesets;
    return { league: Math.floor(place / length) + 1, ruleset: place % length };
  }

  #playerLines(place: number, team: number, players: readonly Biography[]): string {
    const { league, ruleset } = this.#identityOf(place);
    const whose = [league, this.rulesets[ruleset].name, this.job.contestants[team].name];
    return players.map((player) => playerLine(whose, player, this.#tables[ruleset])).join('');
  }
}
