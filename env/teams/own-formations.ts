import * as z from 'zod/mini';
import { BUILT_IN_FORMATIONS } from '../formations/built-in.ts';
import type { Formation, FormationUse } from '../formations/formation.ts';
import { readFormation } from '../formations/read-formation.ts';
import { fields } from '../input/fields.ts';
import { InputError, quoted, within } from '../input/input-error.ts';
import { findByName, looksLikePath } from '../input/names.ts';
import { MOST_FORMATIONS } from '../lineup.ts';
import { PITCH_SIZES } from '../pitch.ts';
import type { TeamPlayer } from './player.ts';
import { positionOf, type Race } from './races.ts';

/** For each use and pitch. The other half is kept for built-in formations. */
const MOST_OWN_FORMATIONS = MOST_FORMATIONS / 2;

const list = z.optional(
  z.pipe(
    z.transform((entries: unknown) => (Array.isArray(entries) ? entries : [entries])),
    z.array(z.unknown()).check(z.maxLength(MOST_OWN_FORMATIONS * PITCH_SIZES.length)),
  ),
);

export const FORMATION_ALIASES = { offence: 'attack', offense: 'attack', defense: 'defence' } as const;

/** The `formations` of a team file. */
export const formationLists = fields({ attack: list, defence: list }, FORMATION_ALIASES);

type Loader = (path: string) => Formation;

/** An entry is a formation, a path, or the name of a built-in one, which stands for it on each pitch that has it. */
function formationsOf(entry: unknown, use: FormationUse, load: Loader | undefined): Formation[] {
  if (typeof entry !== 'string') return [readFormation(entry)];
  if (!looksLikePath(entry)) {
    const { name } = findByName(`${use} formation`, entry, BUILT_IN_FORMATIONS[use]);
    return BUILT_IN_FORMATIONS[use].filter((formation) => formation.name === name);
  }
  if (!load) throw new InputError(`Only a team loaded from a file can refer to ${quoted(entry)}. Give it inline.`);
  return [load(entry)];
}

/** The formation with its positions spelt as the race has them. Throws `InputError` if it asks for a number or position that the team cannot have. */
export function fittedTo(formation: Formation, race: Race, players: readonly TeamPlayer[]): Formation {
  const slots = formation.slots.map((slot) => {
    if (slot.number !== undefined && !players.some(({ number }) => number === slot.number)) {
      throw new InputError(`The team has no number ${slot.number}.`);
    }
    return slot.position === undefined ? slot : { ...slot, position: positionOf(race, slot.position).name };
  });
  return { ...formation, slots };
}

/** Reads a team's own formations, and checks that the players they ask for are ones that it can have. */
export function readOwnFormations(
  lists: z.output<typeof formationLists>,
  race: Race,
  players: readonly TeamPlayer[],
  load?: Loader,
): Record<FormationUse, Formation[]> {
  function read(use: FormationUse): Formation[] {
    const formations = (lists[use] ?? []).flatMap((entry, index) =>
      within(`formations.${use}[${index}]`, () =>
        formationsOf(entry, use, load).map((formation) => fittedTo(formation, race, players)),
      ),
    );
    const byPitch = Map.groupBy(formations, ({ pitch }) => pitch);
    if (byPitch.values().some(({ length }) => length > MOST_OWN_FORMATIONS)) {
      throw new InputError(`A team may bring at most ${MOST_OWN_FORMATIONS} ${use} formations for one pitch.`);
    }
    return formations;
  }
  return { attack: read('attack'), defence: read('defence') };
}
