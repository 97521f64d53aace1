import { CHOICES, DIAL_NAMES, DIALS, type Settings } from '../../agents/script/settings.ts';
import { BALANCED, STYLES } from '../../agents/styles.ts';
import { NAMED_COACHES } from '../../experiments/matches/coach-spec.ts';
import { code, table } from './markdown.ts';

const NAMES = Object.keys(BALANCED) as (keyof Settings)[];

function shown(value: Settings[keyof Settings]): string {
  return [value].flat().join(', ');
}

export function coaches(): string {
  const changes = (name: string): string => {
    const settings = STYLES.find((style) => style.name === name)?.settings ?? BALANCED;
    const changed = NAMES.filter((setting) => shown(settings[setting]) !== shown(BALANCED[setting]));
    return changed.map((setting) => `${code(setting)} ${shown(settings[setting])}`).join('; ');
  };
  return table(
    ['Coach', 'Play', 'Differs from `balanced` in'],
    NAMED_COACHES.map(({ name, description }) => [code(name), description, changes(name)]),
  );
}

export function settings(): string {
  const dials = DIAL_NAMES.map((name) => {
    const { least, most, whole, description } = DIALS[name];
    return [code(name), `${least} to ${most}${whole ? ', whole' : ''}`, BALANCED[name], description];
  });
  const choices = (Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((name) => [
    code(name),
    '',
    shown(BALANCED[name]),
    CHOICES[name],
  ]);
  return table(['Setting', 'Range', '`balanced`', 'Meaning'], [...dials, ...choices]);
}
