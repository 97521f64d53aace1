/** A story's log, for a terminal. */
import { printable } from '../input/input-error.ts';
import type { Line, Story, TeamSheet, Thought, Throw } from './story.ts';
import { FACE_LABELS, plainText } from './words.ts';

function rollText({ faces, block, target }: Throw): string {
  const total = faces.length > 1 ? ` = ${faces.reduce((sum, face) => sum + face)}` : '';
  const shown = block ? faces.map((face) => FACE_LABELS[face]).join(', ') : `rolled ${faces.join(' + ')}${total}`;
  return target ? `${shown}, needing ${target}` : shown;
}

function lineText({ words, kind, roll, note }: Line, story: Story): string {
  const details = [roll && rollText(roll), note].filter(Boolean).join('; ');
  const text = plainText(words, story) + (details && ` (${details})`);
  if (kind === 'period') return `\n== ${text} ==`;
  return kind === 'turn' ? `\n${text}` : `  ${text}`;
}

function thoughtText({ unit, candidates }: Thought, story: Story): string {
  const options = candidates.map(({ words, score }) => `${plainText(words, story)} = ${score}`);
  return `    ? ${printable(unit)}: ${options.join(' | ')}`;
}

function teamText({ name, coach, staff, cards }: TeamSheet): string {
  const lists = Object.entries({ Staff: staff, Cards: cards?.map((card) => card.name) });
  const league = lists.flatMap(([label, list]) => (list ? `   ${label}: ${list.join(', ') || 'none'}` : []));
  return [printable(`${name}, coached by ${coach}`), ...league].join('\n');
}

export function storyText(story: Story): string {
  const [home, away] = story.teams.map(teamText);
  const lines = story.moments.flatMap(({ line, thought }) => [
    ...(thought ? [thoughtText(thought, story)] : []),
    ...(line ? [lineText(line, story)] : []),
  ]);
  return [printable(`${story.title}, under ${story.rules.name} rules`), `H: ${home}`, `A: ${away}`, '', ...lines].join(
    '\n',
  );
}
