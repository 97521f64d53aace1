import { Act, ACTION_COUNT, ACTION_VERSION, CELLS } from '../../env/actions/action.ts';
import { KINDS } from '../../env/actions/kinds.ts';
import { Card } from '../../env/cards/cards.ts';
import { Roll } from '../../env/dice/dice.ts';
import { namesOf } from '../../env/enum.ts';
import * as form from '../../env/gym/observation.ts';
import { CardUse, Harm, Spell, Staff } from '../../env/league-match/terms.ts';
import { Skill } from '../../env/skills/skills.ts';
import { Ball, Decision, Face, Flag, Phase, PlayerAction, Status, Weather } from '../../env/state/terms.ts';
import { code, table } from './markdown.ts';

/** A row for each member: the numbers from its own up to the next one's, its name, and what `more` adds. */
function spans<Value extends number>(
  members: Readonly<Record<string, Value>>,
  end: number,
  more: (value: Value) => string[],
  place = (value: number): number => value,
): string[][] {
  return Object.entries(members).map(([name, value], index, all) => {
    const [first, last] = [place(value), place(all[index + 1]?.[1] ?? end) - 1];
    return [first === last ? `${first}` : `${first}-${last}`, code(name), ...more(value)];
  });
}

export function actions(): string {
  const rows = spans(Act, ACTION_COUNT, (kind) => [
    KINDS[kind].argument.replace(/none|reserved/, ''),
    KINDS[kind].meaning,
  ]);
  return [
    `This is version ${ACTION_VERSION} (\`ACTION_VERSION\`), with ${ACTION_COUNT} actions (\`ACTION_COUNT\`).`,
    table(['Numbers', '`Act`', 'Argument', 'Meaning'], rows),
  ].join('\n\n');
}

export function observation(): string {
  const { Column, Field, FIELDS_START, Plane, PLAYER_BYTES, PLAYERS_START } = form;
  const count = (members: object): number => Object.keys(members).length;
  const planes = spans(
    Plane,
    count(Plane),
    (plane) => [form.PLANE_MEANINGS[plane]],
    (plane) => plane * CELLS,
  );
  const columns = spans(Column, PLAYER_BYTES, (column) => [form.COLUMN_MEANINGS[column]]);
  const fields = spans(
    Field,
    form.FIELD_BYTES,
    (field) => [form.FIELD_MEANINGS[field]],
    (field) => FIELDS_START + field,
  );
  return [
    `This is version ${form.OBSERVATION_VERSION} (\`OBSERVATION_VERSION\`), of ${form.OBSERVATION_SIZE} bytes (\`OBSERVATION_SIZE\`). Any after the last field are 0.`,
    '### Planes',
    'Each is 15 rows of 26 squares. A small pitch fills the top left corner.',
    table(['Bytes', '`Plane`', 'Value'], planes),
    '### Players',
    `From byte ${PLAYERS_START} (\`PLAYERS_START\`), 32 rows of ${PLAYER_BYTES} bytes (\`PLAYER_BYTES\`): the own slots, then the opponent's. An empty slot is all 0, but for the characteristics and skills of a Zombie who may yet be raised.`,
    table(['Bytes', '`Column`', 'Value'], columns),
    `The flags are ${form.SHOWN_FLAGS.map((flag) => code(namesOf(Flag)[flag])).join(', ')}.`,
    '### The situation',
    `From byte ${FIELDS_START} (\`FIELDS_START\`).`,
    table(['Byte', '`Field`', 'Value'], fields),
  ].join('\n\n');
}

export function codes(): string {
  const enums = {
    Decision,
    Phase,
    Status,
    PlayerAction,
    Ball,
    Weather,
    Face,
    Roll,
    Skill,
    Card,
    Spell,
    CardUse,
    Staff,
    Harm,
  };
  const listed = (members: object): string =>
    Object.entries(members)
      .map(([name, value]) => `${value} ${name}`)
      .join(', ');
  return Object.entries(enums)
    .map(([name, members]) => `- ${code(name)}: ${listed(members)}.`)
    .join('\n');
}
