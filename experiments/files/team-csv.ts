/** A team as a CSV file, in and out. */
import { stringify } from 'csv-stringify/sync';
import { InputError, quoted, within } from '../../env/input/input-error.ts';
import { parseWith } from '../../env/input/parse.ts';
import { raceOf, STATS } from '../../env/teams/races.ts';
import { playerToJson, readTeam, type Team, type TeamContext } from '../../env/teams/team.ts';
import { GUARDED, readSheet, TEAM_COLUMNS } from './roster-sheet.ts';

export function readTeamCsv(text: string, context: TeamContext = {}): Team {
  const team = new Map<string, unknown>();
  const players: { readonly place: string; readonly entry: object }[] = [];

  for (const { place, fields } of readSheet(text)) {
    const { ofTeam = [], ofPlayer } = Object.groupBy(fields, ([column]) =>
      column in TEAM_COLUMNS ? 'ofTeam' : 'ofPlayer',
    );
    for (const [column, cell] of ofTeam) {
      const value = within(place, () => parseWith(TEAM_COLUMNS[column], cell, column));
      const first = team.getOrInsert(column, value);
      if (value !== first) {
        throw new InputError(`${place}: ${column} is ${quoted(value)}, but an earlier row has ${quoted(first)}.`);
      }
    }
    // A roster sheet has numbered rows that no player fills yet.
    if (ofPlayer?.some(([column]) => column !== 'number')) players.push({ place, entry: Object.fromEntries(ofPlayer) });
  }

  if (players.length === 0) throw new InputError('There are no players below the header.');
  if (!team.has('race'))
    throw new InputError('The race is missing. Add a "race" column, or a row such as "Race: Orc".');
  const { team: name, attack, defence, ...rest } = Object.fromEntries(team);
  return readTeam(
    { name, ...rest, formations: { attack, defence }, players: players.map(({ entry }) => entry) },
    { ...context, placeOf: (index) => players[index].place },
  );
}

/** It reads back as the same team, but for its own formations, which a cell can name but not hold. */
export function teamToCsv(team: Team): string {
  const { name, race, players, formations: _, ...rest } = team;
  const rows = players.map((player, index) => {
    const { skills, injuries, ...entry } = playerToJson(player, raceOf(race));
    const ofTeam = index === 0 && { team: name, ...rest };
    return { race, ...entry, skills: skills?.join(', '), injuries: injuries?.join(', '), ...ofTeam };
  });
  return stringify(rows, {
    header: true,
    columns: [
      'race',
      'number',
      'name',
      'position',
      'skills',
      ...STATS,
      'spp',
      'injuries',
      'team',
      ...Object.keys(rest),
    ],
    // Without the mark, spreadsheets misread accents.
    bom: true,
    escape_formulas: true,
    // Some spreadsheets would start a new cell, and so perhaps a formula, at a semicolon.
    quoted_match: ';',
    cast: { boolean: (yes) => (yes ? 'yes' : 'no'), string: (text) => (GUARDED.test(text) ? `'${text}` : text) },
  });
}
