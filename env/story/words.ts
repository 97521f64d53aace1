/** Sentences in which players and teams stay references, so that a page can draw them and no name is ever parsed. */
import { inWords, namesOf } from '../enum.ts';
import { printable } from '../input/input-error.ts';
import { Face, sideOf, slotOf, Status, Weather, type Player, type Side } from '../state/terms.ts';
import type { Programme, TeamSheet } from './story.ts';

export type Word = string | { readonly player: Player } | { readonly side: Side };
export type Words = readonly Word[];

export const who = (player: Player): Word => ({ player });
export const team = (side: Side): Word => ({ side });

export function words(texts: TemplateStringsArray, ...values: (Word | Words | number)[]): Words {
  const parts = texts.flatMap((text, index) => [text, values[index] ?? ''].flat());
  return parts.map((part) => (typeof part === 'number' ? String(part) : part)).filter((part) => part !== '');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The members of an enum as a sentence would begin with them: `PouringRain` as "Pouring rain". */
export function labelsOf(members: Readonly<Record<string, number>>): readonly string[] {
  return namesOf(members).map((name) => capitalised(inWords(name)));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Only what is certain, or impossible, is shown as such. */
export function percent(chance: number): string {
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance}%`;
}

export const FACE_LABELS = labelsOf(Face);
export const STATUS_LABELS = labelsOf(Status);
export const WEATHER_LABELS = labelsOf(Weather);
/** By `half`, which is 0 until the toss is settled. */
export const PERIOD_LABELS = ['Before the match', 'First half', 'Second half', 'Overtime', 'Second overtime'] as const;

export function entryOf({ teams }: Pick<Programme, 'teams'>, player: Player): TeamSheet['players'][number] {
  return teams[sideOf(player)].players[slotOf(player)];
}

/** Such as `H7`, for the home side's number 7. */
export function tagOf(player: Player, number: number): string {
  return `${'HA'[sideOf(player)]}${number}`;
}

export function plainText(sentence: Words, programme: Pick<Programme, 'teams'>): string {
  const textOf = (word: Word): string => {
    if (typeof word === 'string') return word;
    if ('side' in word) return programme.teams[word.side].name;
    const { number, position } = entryOf(programme, word.player);
    return `${position} ${tagOf(word.player, number)}`;
  };
  return printable(sentence.map(textOf).join(''));
}
