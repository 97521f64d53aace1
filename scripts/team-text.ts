/** Teams and formations as a terminal shows them. */
import { deploy } from '../env/formations/deploy.ts';
import { FORMATION_USES, type Formation } from '../env/formations/formation.ts';
import { drawGrid } from '../env/formations/grid.ts';
import { printable } from '../env/input/input-error.ts';
import { pitchOf } from '../env/pitch.ts';
import { STANDARD } from '../env/rulesets/ruleset.ts';
import { SKILLS } from '../env/skills/skills.ts';
import type { TeamCheck } from '../env/teams/check.ts';
import { lineupOf } from '../env/teams/lineup-of.ts';
import { allSkills } from '../env/teams/player.ts';
import { positionOf, raceOf, STATS } from '../env/teams/races.ts';
import type { Team } from '../env/teams/team.ts';
import { inGold, teamCost, teamRating } from '../env/teams/value.ts';
import { table } from './terminal.ts';

/** Two full-pitch grids fit 90 columns. */
const GRIDS_IN_A_ROW = 2;

/** Names and figures alternate in these tables, so every column is set to the left. */
function leftTable(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return table(
    head,
    rows.map((row) => row.map(String)),
    head.length,
  );
}

/** `4 Blitzer, 1 Thrower, 6 Lineman`. */
export function positionCounts({ players }: Team): string {
  const groups = Map.groupBy(players, ({ position }) => position);
  return [...groups].map(([position, { length }]) => `${length} ${position}`).join(', ');
}

/** Blocks of equally many lines, set in columns. */
export function sideBySide(blocks: readonly (readonly string[])[]): string {
  const widths = blocks.map((lines) => Math.max(...lines.map(({ length }) => length)));
  const row = (y: number): string => blocks.map((lines, index) => lines[y].padEnd(widths[index])).join('    ');
  return blocks[0].map((_, y) => row(y).trimEnd()).join('\n');
}

export function listText(teams: readonly Team[]): string {
  return leftTable(
    ['Team', 'Players', 'Re-rolls', 'Fan factor'],
    teams.map((team) => [team.name, positionCounts(team), team.rerolls, team.fanFactor]),
  );
}

export function teamText(team: Team): string {
  const race = raceOf(team.race);
  const rows = team.players.map((player) => [
    player.number,
    player.name,
    player.position,
    ...STATS.map((stat) => player[stat]),
    allSkills(player, race)
      .map((skill) => SKILLS[skill].name)
      .join(', '),
    player.spp || '',
    player.injuries.join(', '),
    inGold(positionOf(race, player.position).cost),
  ]);
  const assets = [
    `Re-rolls ${team.rerolls}`,
    `fan factor ${team.fanFactor}`,
    team.assistantCoaches > 0 && `assistant coaches ${team.assistantCoaches}`,
    team.cheerleaders > 0 && `cheerleaders ${team.cheerleaders}`,
    team.apothecary && 'apothecary',
    team.wizard && 'wizard',
    `treasury ${inGold(team.treasury)}`,
  ];
  const names = FORMATION_USES.flatMap((use) => [
    ...new Set(team.formations[use].map(({ name }) => `${name} (${use})`)),
  ]);
  return [
    `${printable(team.name)} (${team.race}): cost ${inGold(teamCost(team))}, rating ${teamRating(team)}`,
    leftTable(['No', 'Name', 'Position', 'MA', 'ST', 'AG', 'AV', 'Skills', 'SPP', 'Injuries', 'Cost'], rows),
    `${assets.filter(Boolean).join(', ')}.`,
    ...(names.length > 0 ? [`Own formations: ${printable(names.join(', '))}.`] : []),
  ].join('\n');
}

export function checkText(name: string, { legal, cost, budget, rating, faults, notes }: TeamCheck): string {
  const lines = [
    `${name}: ${legal ? 'legal' : 'not legal'}. Cost ${inGold(cost)}, budget ${inGold(budget)}, rating ${rating}.`,
    ...faults.map((fault) => `  fault: ${fault}`),
    ...notes.map((note) => `  note: ${note}`),
  ];
  return lines.map(printable).join('\n');
}

/** The formation's name, then its grid, with the number of the player whom each slot takes. */
function gridOf(formation: Formation, team: Team): string[] {
  const { players } = lineupOf(team, pitchOf(formation.pitch), STANDARD);
  const slots = new Uint8Array(formation.slots.length);
  const filled = deploy(formation, players, false).assign(~0, slots);
  const rows = drawGrid(formation, (_, place) => (place < filled ? String(players[slots[place]].number) : '?'));
  return [printable(formation.name), ...rows.map((row) => row.map((mark) => mark.padStart(2)).join(' '))];
}

/** Formations for one pitch. */
export function formationsText(formations: readonly Formation[], team: Team): string {
  const rows = Map.groupBy(formations, (_, index) => Math.floor(index / GRIDS_IN_A_ROW));
  return [...rows.values()].map((row) => sideBySide(row.map((formation) => gridOf(formation, team)))).join('\n\n');
}
