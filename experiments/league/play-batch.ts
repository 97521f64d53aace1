/** A worker's part: each match with its pre-match and post-match sequences, and its rows for the run's files. */
import { leagueFixture, type Fixture } from '../../env/fixture.ts';
import { InputError } from '../../env/input/input-error.ts';
import { ManagerFault, type Manager } from '../../env/league/manager.ts';
import { bothSides, type Conditions, type Meeting } from '../../env/league/meeting.ts';
import { postMatch, resultOf } from '../../env/league/post-match.ts';
import { preMatch, type PreMatch } from '../../env/league/pre-match.ts';
import { tablesOf } from '../../env/league/tables.ts';
import { pitchOf } from '../../env/pitch.ts';
import { beginMatch } from '../../env/rules/halves.ts';
import { rulesetOf } from '../../env/rulesets/ruleset-of.ts';
import type { Ruleset } from '../../env/rulesets/ruleset.ts';
import { Tally } from '../../env/state/tallies.ts';
import { SIDES } from '../../env/state/terms.ts';
import { buildLineup } from '../../env/teams/lineup-of.ts';
import type { BySide } from '../matches/batch.ts';
import { errorOf, failureOf, inMatch } from '../matches/failure.ts';
import { Game } from '../matches/game.ts';
import { actionsLine, csvLine, matchCells } from '../matches/lines.ts';
import { keep, loadCoaches } from '../matches/play-batch.ts';
import { LOADING, type Pulse } from '../matches/pulse.ts';
import { Mishap, playOut, type LoadedCoach, type Table } from '../matches/referee.ts';
import type { LeagueBatch, LeagueBatchResult, LeagueMatch, LeagueOutcome, SideReturn } from './batch.ts';
import { dossierIn, dossierText, sequelOf, type Dossier } from './dossier.ts';
import { appearanceLines, leagueCells, type SideStory } from './lines.ts';
import { lineupsLine } from './lineups.ts';
import { managerFromSpec, type ManagerSpec } from './manager-spec.ts';
import { watched } from './watched-manager.ts';

/** A batch, with what it names loaded. */
interface Venue {
  readonly batch: LeagueBatch;
  readonly rulesets: readonly Ruleset[];
  readonly coaches: readonly LoadedCoach[];
  readonly managers: readonly Manager[];
}

/** A match that has had its pre-match sequence. */
interface Begun extends Table {
  readonly dossiers: BySide<Dossier>;
  readonly meeting: Meeting;
  readonly conditions: Conditions;
  readonly before: PreMatch;
}

/** So many matches go through each step together, which keeps its code in the processor's cache, and feeds `decideMany`. */
const TABLES = 48;

// A worker keeps what it has built from batch to batch.
const loadedManagers = new Map<string, Manager>();
const readRulesets = new Map<string, Ruleset>();
const games: Game[] = [];

/** Throws `InputError` for a fault in a user's coach or manager. */
export async function playLeagueBatch(batch: LeagueBatch, pulse: Pulse): Promise<LeagueBatchResult> {
  const venue = await venueFor(batch, pulse);
  const interleaved = venue.coaches.some(({ coach }) => coach.decideMany !== undefined);
  const start = performance.now();
  const outcomes: LeagueOutcome[] = [];
  for (const places = [...batch.matches.keys()]; places.length > 0;) {
    const tables = places
      .splice(0, TABLES)
      .map((place, seat) => blamingManagers(venue, place, () => begin(venue, place, seat)));
    play(batch, tables, pulse);
    outcomes.push(...tables.map((table) => blamingManagers(venue, table.place, () => finish(venue, table))));
  }
  return { outcomes, milliseconds: performance.now() - start, interleaved };
}

async function venueFor(batch: LeagueBatch, pulse: Pulse): Promise<Venue> {
  const { coaches, failure } = await loadCoaches(
    batch.entrants.map(({ coach }) => coach),
    pulse,
  );
  if (failure) throw errorOf(failure);
  const managers: Manager[] = [];
  for (const { manager } of batch.entrants) managers.push(await managerFor(manager, pulse));
  const rulesets = batch.rulesets.map((file) => {
    const key = JSON.stringify(file);
    return readRulesets.get(key) ?? keep(readRulesets, key, rulesetOf(file));
  });
  return { batch, rulesets, coaches, managers };
}

async function managerFor(spec: ManagerSpec, pulse: Pulse): Promise<Manager> {
  const key = JSON.stringify(spec);
  pulse.enter(LOADING, 0);
  try {
    const manager = loadedManagers.get(key) ?? keep(loadedManagers, key, await managerFromSpec(spec));
    return spec.kind === 'module' ? watched(manager, spec, pulse) : manager;
  } finally {
    pulse.leave();
  }
}

function blamingManagers<Result>({ batch, managers }: Venue, place: number, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof ManagerFault)) throw error;
    const { number, entrants } = batch.matches[place];
    const { name, manager } = batch.entrants[entrants.find((entrant) => managers[entrant] === error.manager)!];
    const who = manager.kind === 'module' ? manager.path : manager.name;
    throw new InputError(`${who}, managing ${name} in match ${number}: ${error.message}`);
  }
}

/** It skips the checks and caches of `fixtureOf`, since the league has made these teams and they never play again. */
function fixtureFor({ sides, weather, overtime }: PreMatch, { rules, pitch: size }: Conditions): Fixture {
  const pitch = pitchOf(size);
  const teams = sides.map(({ team }) => team);
  const lineups = teams.map((team) => buildLineup(team, pitch, rules));
  return leagueFixture(teams, lineups, { rules, pitch, overtime, freeSetUp: false }, { weather });
}

/** `seat` is its place among the matches that are in play at once. */
function begin({ batch, rulesets, coaches, managers }: Venue, place: number, seat: number): Begun {
  const match = batch.matches[place];
  const dossiers = bothSides((side) => dossierIn(match.dossiers[side]));
  const meeting = { ...match.occasion, teams: bothSides((side) => dossiers[side].team) };
  const conditions = {
    rules: rulesets[match.ruleset],
    pitch: batch.pitch,
    managers: bothSides((side) => managers[match.entrants[side]]),
  };
  const before = preMatch(meeting, conditions);
  const fixture = fixtureFor(before, conditions);
  const game = (games[seat] ??= new Game(fixture));
  game.start(meeting.seed, undefined, batch.record, { fixture, begin: (s) => beginMatch(s, before.hands) });
  return {
    place,
    game,
    coaches: bothSides((side) => coaches[match.entrants[side]]),
    dossiers,
    meeting,
    conditions,
    before,
  };
}

function play(batch: LeagueBatch, tables: readonly Begun[], pulse: Pulse): void {
  try {
    playOut(tables, pulse);
  } catch (error) {
    if (!(error instanceof Mishap)) throw error;
    const { place, side, deed, message } = error;
    const { number, occasion, entrants } = batch.matches[place];
    const { coach } = batch.entrants[entrants[side]];
    throw errorOf(failureOf(coach, `${deed} ${inMatch(number, occasion.seed, side)}: ${message}`));
  }
}

function finish({ batch }: Venue, { place, game, dossiers, meeting, conditions, before }: Begun): LeagueOutcome {
  const match: LeagueMatch = batch.matches[place];
  const { number } = match;
  const { seed } = meeting;
  const results = resultOf(game.match);
  const aftermaths = postMatch(meeting, conditions, before, results);
  const contestants = bothSides((side) => batch.entrants[match.entrants[side]]);
  const stories = bothSides((side): SideStory => ({
    name: contestants[side].name,
    manager: contestants[side].manager.name,
    preparation: before.sides[side],
    lineup: game.match.fixture.lineups[side],
    result: results.sides[side],
    aftermath: aftermaths[side],
    sequel: sequelOf(dossiers[side], results.sides[side], aftermaths[side], match.season),
  }));

  const outcomes = bothSides((side) => game.outcomeFor(side));
  const cells = matchCells({ number, seed }, { contestants, rules: conditions.rules }, game, outcomes);
  const tables = tablesOf(conditions.rules);
  return {
    sides: bothSides((side) => returnOf(stories[side], outcomes[side].tallies[Tally.CasualtiesSuffered])),
    lines: {
      matches: csvLine([...cells, ...leagueCells(match, before, stories)]),
      appearances: SIDES.map((side) => appearanceLines(number, side, stories[side], tables)).join(''),
      lineups: lineupsLine(match, before),
      actions: actionsLine(number, seed, game),
    },
  };
}

function returnOf({ aftermath, sequel }: SideStory, casualties: number): SideReturn {
  const { outcome, touchdowns, rating, team, dead, paid, awards } = aftermath;
  const gains = awards.reduce((sum, { rolls }) => sum + rolls.length, 0);
  return {
    outcome,
    touchdowns,
    fortunes: { dossier: dossierText(sequel.dossier), rating, treasury: team.treasury, fanFactor: team.fanFactor },
    counts: { scored: touchdowns, casualties, deaths: dead.length, winnings: paid, gains },
    departed: sequel.departed,
  };
}
