/** The manual's tables of skills, rosters, rulesets and formations. */
import { BUILT_IN_FORMATIONS } from '../../env/formations/built-in.ts';
import { FORMATION_USES } from '../../env/formations/formation.ts';
import { drawGrid } from '../../env/formations/grid.ts';
import { ROLES } from '../../env/formations/roles.ts';
import { FULL_PITCH, PITCHES } from '../../env/pitch.ts';
import { rulesetToJson } from '../../env/rulesets/ruleset-of.ts';
import { RULESETS, type Ruleset } from '../../env/rulesets/ruleset.ts';
import { SKILLS } from '../../env/skills/skills.ts';
import { RACES, STATS, type Position, type Race } from '../../env/teams/races.ts';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { teamOf } from '../../env/teams/team.ts';
import { inGold } from '../../env/teams/value.ts';
import { positionCounts, sideBySide } from '../team-text.ts';
import { code, table } from './markdown.ts';

export function skills(): string {
  const sections = [...Map.groupBy(SKILLS, ({ category }) => category)].map(([category, entries]) => {
    const rows = entries.map(({ skill, name, effect }) => [name, skill, effect]);
    return `## ${category}\n\n${table(['Skill', 'Number', 'Effect'], rows)}`;
  });
  return sections.join('\n\n');
}

const POSITION_HEADER = ['Cost', 'MA', 'ST', 'AG', 'AV', 'Skills', 'Access'];

function positionCells(position: Position): (string | number)[] {
  return [
    inGold(position.cost),
    ...STATS.map((stat) => position[stat]),
    position.skills.map((skill) => SKILLS[skill].name).join(', '),
    position.access.map((category) => category[0]).join(''),
  ];
}

function raceTerms(race: Race): string {
  const terms = [
    `Re-rolls cost ${inGold(race.rerollCost)}.`,
    race.mostBigGuys > 1 && `Up to ${race.mostBigGuys} big guys.`,
    race.mutates && 'May gain Physical abilities.',
    !race.mayHireApothecary && 'No apothecary.',
    !race.mayHireWizard && 'No wizard.',
  ];
  return terms.filter(Boolean).join(' ');
}

export function rosters(): string {
  const sections = RACES.map((race) => {
    const regulars = race.positions.filter(({ kind }) => kind === 'regular');
    const rows = regulars.map((position) => {
      const others = position.aliases!.filter((alias) => !alias.startsWith(`${race.name} `));
      return [[position.name, ...others].join(', or '), position.most, ...positionCells(position)];
    });
    return `### ${race.name}\n\n${raceTerms(race)}\n\n${table(['Position', 'Most', ...POSITION_HEADER], rows)}`;
  });
  return sections.join('\n\n');
}

export function hires(): string {
  const offers = RACES.flatMap((race) => race.positions.map((position) => ({ race, position })));
  const hired = offers.filter(({ position }) => position.kind !== 'regular');
  hired.sort((a, b) => a.position.kind.localeCompare(b.position.kind));
  const rows = [...Map.groupBy(hired, ({ position }) => position.name)].map(([name, group]) => {
    const { position } = group[0];
    return [name, position.kind, ...positionCells(position), group.map(({ race }) => race.name).join(', ')];
  });
  return table(['Position', 'Kind', ...POSITION_HEADER, 'Plays for'], rows);
}

export function readyTeams(): string {
  const teams = READY_TEAMS.map(({ name }) => teamOf(name));
  return table(
    ['Name', 'Players', 'Re-rolls', 'Fan factor'],
    teams.map((team) => [code(team.name), positionCounts(team), team.rerolls, team.fanFactor]),
  );
}

const SETTINGS: Readonly<Record<Exclude<keyof Ruleset, 'name'>, string>> = {
  goForIt: 'The D6 roll that Going For It needs, 2 to 6',
  rerollsPerTurn: 'Team re-rolls that a coach may use in one turn; `null` for no limit',
  kickOffTable: 'Roll on the kick-off table',
  weather: 'Roll for the weather',
  handOffs: 'Allow the Hand-off action',
  fouls: 'Allow the Foul action',
  kickAfterTouchdown: 'Who kicks after a touchdown: the `scorer`, or with `swap` the side that last received',
  turnSeconds: "The turn clock for people and users' coaches",
  budget: 'Gold for a new team',
  bannedSkills: 'Skills that no player has in a match',
  league: "Tables that [replace the league card's](#league-tables)",
};

export function rulesets(): string {
  const files = RULESETS.map(rulesetToJson);
  return table(
    ['Setting', ...RULESETS.map(({ name }) => code(name)), 'Meaning'],
    Object.entries(SETTINGS).map(([key, meaning]) => [
      code(key),
      ...files.map((file) => code(JSON.stringify(file[key]))),
      meaning,
    ]),
  );
}

export function roles(): string {
  return table(
    ['Role', 'Letter', 'Takes'],
    ROLES.map(({ name, letter, picks }) => [code(name), code(letter), picks]),
  );
}

export function pitches(): string {
  return table(
    ['A side', 'Home half', 'Line of scrimmage', 'Fewest on it', 'Most in a wide zone', 'Players brought'],
    PITCHES.map(({ size, width, height, wideZoneRows, fewestOnLine, mostInWideZone, roster }) => [
      size,
      `${height} rows of ${width / 2}`,
      `x = ${width / 2 - 1}, y = ${wideZoneRows}-${height - 1 - wideZoneRows}`,
      fewestOnLine,
      mostInWideZone,
      roster,
    ]),
  );
}

export function formations(): string {
  const sections = FORMATION_USES.map((use) => {
    const full = BUILT_IN_FORMATIONS[use].filter(({ pitch }) => pitch === FULL_PITCH.size);
    const grids = full.map((formation) => [formation.name, ...drawGrid(formation).map((row) => row.join(''))]);
    return `For ${use}:\n\n\`\`\`text\n${sideBySide(grids)}\n\`\`\``;
  });
  return sections.join('\n\n');
}
