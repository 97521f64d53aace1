import { InputError, quoted, within } from '../input/input-error.ts';
import { lookUp } from '../input/names.ts';
import type { LineupPlayer } from '../lineup.ts';
import type { Pitch } from '../pitch.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { squareAt, squareInWords, type Square } from '../square.ts';
import { playerOf, SIDE_NAMES, SIDES, sideOf, slotOf, type Player, type Status } from '../state/terms.ts';
import { skillBonus } from '../teams/player.ts';
import { STATS } from '../teams/races.ts';
import type { PlayerEntry, Point, ScenarioFile } from './scenario-file.ts';

const DEFAULT_STATS = { ma: 6, st: 3, ag: 3, av: 8 } as const;

/** A player of a scenario. His `name` is his id. */
export interface Figure extends LineupPlayer {
  readonly player: Player;
  readonly square: Square;
  readonly status: Status;
}

export function squareOn({ width, height }: Pitch, [x, y]: Point): Square {
  if (x >= 0 && x < width && y >= 0 && y < height) return squareAt(x, y);
  throw new InputError(`[${x}, ${y}] is off the pitch, where x is 0 to ${width - 1} and y is 0 to ${height - 1}.`);
}

export function findFigure(cast: readonly Figure[], id: string): Figure {
  const figure = lookUp(id, cast);
  if (figure) return figure;
  const known = cast.length > 0 ? ` The ids are ${cast.map(({ name }) => quoted(name)).join(', ')}.` : '';
  throw new InputError(`No player has the id ${quoted(id)}.${known}`);
}

function figureOf(entry: PlayerEntry, player: Player, rules: Ruleset, pitch: Pitch): Figure {
  const banned = entry.skills.find(({ skill }) => rules.bannedSkills.includes(skill));
  if (banned) throw new InputError(`The ruleset ${quoted(rules.name)} bans ${banned.name}.`);
  const skills = [...new Set(entry.skills.map(({ skill }) => skill))];
  const [ma, st, ag, av] = STATS.map((stat) => entry[stat] ?? DEFAULT_STATS[stat] + skillBonus(stat, skills));
  const number = slotOf(player) + 1;
  const name = entry.id || `${SIDE_NAMES[sideOf(player)]} ${number}`;
  const square = squareOn(pitch, entry.at);
  return { player, square, status: entry.state, number, name, position: 'Player', ma, st, ag, av, skills };
}

function checkApart({ name, square }: Figure, others: readonly Figure[]): void {
  for (const other of others) {
    if (other.name === name) throw new InputError(`Two players have the id ${quoted(name)}.`);
    if (other.square !== square) continue;
    throw new InputError(`${quoted(other.name)} and ${quoted(name)} are both on ${squareInWords(square)}.`);
  }
}

/** Home's players, then away's. A player's slot is his place in his side's list. */
export function readCast(file: ScenarioFile, rules: Ruleset, pitch: Pitch): Figure[] {
  const cast: Figure[] = [];
  for (const side of SIDES) {
    const end = SIDE_NAMES[side];
    const entries = file[end]?.players ?? [];
    if (entries.length > pitch.size) {
      throw new InputError(`${end} has ${entries.length} players, but the pitch takes at most ${pitch.size} a side.`);
    }
    for (const [slot, entry] of entries.entries()) {
      within(`${end}.players[${slot}]`, () => {
        const figure = figureOf(entry, playerOf(side, slot), rules, pitch);
        checkApart(figure, cast);
        cast.push(figure);
      });
    }
  }
  return cast;
}
