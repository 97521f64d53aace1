import type { LineupPlayer } from '../lineup.ts';
import { Skill } from '../skills/skills.ts';

type Merit = (player: LineupPlayer) => number;

function count({ skills }: LineupPlayer, ...wanted: Skill[]): number {
  let found = 0;
  for (const skill of skills) if (wanted.includes(skill)) found++;
  return found;
}

const has =
  (skill: Skill): Merit =>
  (player) =>
    count(player, skill);

/** A rough measure of how good a player is. It settles ties, so that the bench gets the least useful. */
const quality: Merit = (p) => p.ma + 4 * p.st + 2 * p.ag + p.av + 2 * p.skills.length;

const ABOVE_ANY_QUALITY = 1024;

const ballSkills: Merit = (p) => count(p, Skill.SureHands, Skill.Pass, Skill.Accurate, Skill.Catch);

const line: Merit = (p) =>
  10 * p.st +
  2 * p.av -
  2 * p.ma -
  p.ag +
  4 * count(p, Skill.Guard, Skill.StandFirm) -
  3 * (ballSkills(p) + count(p, Skill.Block, Skill.Kick, Skill.Leader, Skill.Frenzy, Skill.Leap));

const handler: Merit = (p) =>
  6 * p.ag +
  p.ma +
  9 * count(p, Skill.SureHands, Skill.BigHand) +
  4 * count(p, Skill.Pass, Skill.Accurate) -
  3 * count(p, Skill.Catch, Skill.Frenzy, Skill.Leap) -
  2 * count(p, Skill.Block);

const blitzer: Merit = (p) =>
  2 * p.ma +
  8 * Math.min(p.st, 4) +
  6 * count(p, Skill.Block) +
  2 * count(p, Skill.Horns, Skill.MightyBlow, Skill.StripBall, Skill.Frenzy, Skill.Leap) -
  10 * count(p, Skill.BigGuy) -
  3 * ballSkills(p);

const receiver: Merit = (p) => 3 * p.ma + 3 * p.ag + 4 * count(p, Skill.Catch) + 2 * count(p, Skill.Dodge);

/** Each role's letter stands for it in a grid. After the line, a grid's squares are filled in this order. */
// prettier-ignore
export const ROLES = [
  { name: 'handler',       letter: 'H', merit: handler, picks: 'The best at picking up and passing' },
  { name: 'kicker',        letter: 'K', merit: (p) => 100 * count(p, Skill.Kick) + handler(p), picks: 'A player with Kick, or else a handler' },
  { name: 'line',          letter: 'L', merit: line, picks: 'The strongest and toughest who is not needed elsewhere' },
  { name: 'blitzer',       letter: 'B', merit: blitzer, picks: 'The best at hitting on the move' },
  { name: 'receiver',      letter: 'R', merit: receiver, picks: 'The best at running and catching' },
  { name: 'strongest',     letter: 'S', merit: (p) => 1000 * p.st + line(p), picks: 'The highest ST; among equals, the best for the line' },
  { name: 'sure-hands',    letter: 's', merit: has(Skill.SureHands), picks: 'A player with Sure Hands' },
  { name: 'pass',          letter: 'p', merit: has(Skill.Pass), picks: 'A player with Pass' },
  { name: 'block',         letter: 'b', merit: has(Skill.Block), picks: 'A player with Block' },
  { name: 'catch',         letter: 'c', merit: has(Skill.Catch), picks: 'A player with Catch' },
  { name: 'fastest',       letter: 'm', merit: (p) => p.ma, picks: 'The highest MA' },
  { name: 'most-agile',    letter: 'a', merit: (p) => p.ag, picks: 'The highest AG' },
  { name: 'best-armour',   letter: 'v', merit: (p) => p.av, picks: 'The highest AV' },
  { name: 'dodge',         letter: 'd', merit: has(Skill.Dodge), picks: 'A player with Dodge' },
  { name: 'fewest-skills', letter: '0', merit: (p) => -p.skills.length, picks: 'The player with the fewest skills' },
  { name: 'any',           letter: 'x', merit: quality, picks: 'The best player left' },
] as const satisfies readonly { name: string; letter: string; merit: Merit; picks: string }[];

export type Role = (typeof ROLES)[number];
export type RoleName = Role['name'];

export function roleOf(name: RoleName): Role {
  return ROLES.find((role) => role.name === name)!;
}

/** The indices of `players`, the best for the role first. */
export function rankFor(role: RoleName, players: readonly LineupPlayer[]): number[] {
  const { merit } = roleOf(role);
  const scores = players.map((player) => merit(player) * ABOVE_ANY_QUALITY + quality(player));
  // An insertion sort: a league ranks new line-ups for each match, and for so few the built-in one is far slower.
  const ranked: number[] = [];
  for (let slot = 0; slot < scores.length; slot++) {
    let place = slot;
    for (; place > 0 && scores[ranked[place - 1]] < scores[slot]; place--) ranked[place] = ranked[place - 1];
    ranked[place] = slot;
  }
  return ranked;
}
