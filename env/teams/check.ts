import { FULL_PITCH } from '../pitch.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { Skill, SKILLS } from '../skills/skills.ts';
import { allSkills, gainedSkills, highestStat, lossesOf, lowestStat, skillBonus, type TeamPlayer } from './player.ts';
import { positionOf, raceOf, STATS, type Race } from './races.ts';
import type { Team } from './team.ts';
import { inGold, teamCost, teamRating } from './value.ts';

export interface TeamCheck {
  readonly legal: boolean;
  readonly cost: number;
  readonly budget: number;
  readonly rating: number;
  /** Why no coach could field the team. It plays all the same, so that users can ask "what if". */
  readonly faults: readonly string[];
  /** What is legal, but worth knowing. */
  readonly notes: readonly string[];
}

const MOST_STARTING_FAN_FACTOR = 9;
const STRENGTH_TO_THROW_A_TEAMMATE = 5;

/** A team with Star Player Points or injuries has played, and so has had winnings to spend. */
export function hasPlayed({ players }: Team): boolean {
  return players.some(({ spp, injuries }) => spp > 0 || injuries.length > 0);
}

function nameOf({ number, name }: TeamPlayer): string {
  return `Number ${number} (${name})`;
}

function* rosterFaults(team: Team, race: Race): Generator<string> {
  const positions = team.players.map(({ position }) => positionOf(race, position));
  if (positions.length < FULL_PITCH.size && !hasPlayed(team)) {
    yield `A new team needs ${FULL_PITCH.size} players, but this has ${positions.length}.`;
  }
  for (const [{ name, most, kind }, { length }] of Map.groupBy(positions, (position) => position)) {
    if (kind !== 'big guy' && length > most) yield `${name}: the team has ${length}, but the limit is ${most}.`;
  }
  const bigGuys = positions.filter(({ kind }) => kind === 'big guy').length;
  if (bigGuys > race.mostBigGuys) yield `Big guys: the team has ${bigGuys}, but the limit is ${race.mostBigGuys}.`;
  if (team.apothecary && !race.mayHireApothecary) yield `${race.name} teams cannot hire an apothecary.`;
  if (team.wizard && !race.mayHireWizard) yield `${race.name} teams cannot hire a wizard.`;
  if (team.fanFactor < 1) yield 'The fan factor must be at least 1.';
  if (team.fanFactor > MOST_STARTING_FAN_FACTOR && !hasPlayed(team)) {
    yield `A new team's fan factor is at most ${MOST_STARTING_FAN_FACTOR}, not ${team.fanFactor}.`;
  }
}

export function whyNotGained(skill: Skill, player: TeamPlayer, race: Race, rules: Ruleset): string | undefined {
  const { category } = SKILLS[skill];
  if (rules.bannedSkills.includes(skill)) return 'the ruleset bans it';
  if (category === 'Trait') return 'it is a trait of big guys';
  if (category === 'Physical' && !race.mutates) return `${race.name} players gain no Physical abilities`;
  if (skill === Skill.RightStuff && !allSkills(player, race).includes(Skill.Stunty)) return 'it needs Stunty';
  if (skill === Skill.ThrowTeammate && player.st < STRENGTH_TO_THROW_A_TEAMMATE) {
    return `it needs ST ${STRENGTH_TO_THROW_A_TEAMMATE}`;
  }
  return undefined;
}

function* playerFaults(player: TeamPlayer, team: Team, race: Race, rules: Ruleset): Generator<string> {
  const position = positionOf(race, player.position);
  const gained = gainedSkills(player);
  if (position.kind === 'star' && (gained.length > 0 || player.spp > 0)) {
    yield `${nameOf(player)} is a star, and stars gain no Star Player Points or skills.`;
  }
  // He may have learnt a skill before an injury took the strength for it.
  const atHisBest = { ...player, st: player.st + lossesOf('st', player) };
  for (const skill of gained) {
    const reason = whyNotGained(skill, atHisBest, race, rules);
    if (reason) yield `${nameOf(player)} cannot have ${SKILLS[skill].name}: ${reason}.`;
  }
  for (const stat of STATS) {
    // No Star Player roll raises armour, but a Magic Helmet does.
    const isFixed = stat === 'av' && !hasPlayed(team);
    const most = isFixed ? position.av + skillBonus(stat, gained) : highestStat(stat, position, player);
    const least = lowestStat(stat, position);
    if (player[stat] < least || player[stat] > most) {
      yield `${nameOf(player)} has ${stat.toUpperCase()} ${player[stat]}, but can only have from ${least} to ${most}.`;
    }
  }
}

function* playerNotes(player: TeamPlayer, race: Race): Generator<string> {
  const { access } = positionOf(race, player.position);
  const doubles = gainedSkills(player).filter((skill) => !access.includes(SKILLS[skill].category));
  for (const skill of doubles) yield `${nameOf(player)} needs a double for ${SKILLS[skill].name}.`;
  if (player.injuries.includes('M')) yield `${nameOf(player)} misses the next match.`;
}

/** Holds a team against its race's limits and the ruleset's budget and bans. */
export function checkTeam(team: Team, rules: Ruleset): TeamCheck {
  const race = raceOf(team.race);
  const faults = [...rosterFaults(team, race)];
  const notes: string[] = [];

  const cost = teamCost(team);
  const { budget } = rules;
  if (cost > budget) {
    const over = `The team costs ${inGold(cost)}, which is ${inGold(cost - budget)} over the budget of ${inGold(budget)}`;
    if (hasPlayed(team)) notes.push(`${over} for a new team.`);
    else faults.push(`${over}.`);
  } else if (!hasPlayed(team) && cost + team.treasury < budget) {
    notes.push(`${inGold(budget - cost - team.treasury)} of the budget is neither spent nor in the treasury.`);
  }

  for (const player of team.players) {
    const found = [...playerFaults(player, team, race, rules)];
    faults.push(...found);
    if (found.length === 0) notes.push(...playerNotes(player, race));
  }
  for (const skill of rules.bannedSkills) {
    if (!team.players.some((player) => allSkills(player, race).includes(skill))) continue;
    notes.push(`${SKILLS[skill].name} is banned, so the team plays without it.`);
  }
  return { legal: faults.length === 0, cost, budget, rating: teamRating(team), faults, notes };
}
