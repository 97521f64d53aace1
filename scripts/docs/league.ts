import { DEFAULT_SETTINGS, type ManagerSettings } from '../../agents/managers/settings.ts';
import { LEAGUE_CARD } from '../../env/league/tables.ts';
import { code, table } from './markdown.ts';

/** The card as a ruleset file, for users to copy from. */
export function card(): string {
  return ['```json', JSON.stringify({ league: LEAGUE_CARD }), '```'].join('\n');
}

const MEANINGS: Readonly<Record<keyof ManagerSettings, string>> = {
  skills: 'Lists of skills and increases, the most wanted first, for each kind of player or for a position by name',
  priorities: 'What gold goes on. He saves for the first that is not yet met, and never buys what is left out',
  positions: 'Positions to take before any other, the most wanted first. After them, the dearest comes first',
  bigGuys: 'Whether he takes big guys that `positions` does not name',
  stars: '`never`, `hire` as freebooters, or `buy` too',
  players: 'The size of roster at which `positions` and `bench` are met',
  rerolls: 'The number at which `rerolls` is met',
  assistantCoaches: 'How many meet `staff`',
  cheerleaders: 'How many meet `staff`',
  reserve: 'Gold that he spends only on `players` and the `apothecary`',
  freebooters: '`never`; for `play-offs`; or `always`, which adds any match for which he is not saving',
  dismissAt: 'He dismisses a player whom he can replace once injuries outweigh gains by this many',
  decks: 'The most wanted first',
};

export function managerSettings(): string {
  const shown = (name: keyof ManagerSettings): string => {
    if (name === 'skills') return Object.keys(DEFAULT_SETTINGS.skills).map(code).join(', ');
    return [DEFAULT_SETTINGS[name]].flat().map(String).map(code).join(', ') || 'none';
  };
  const names = Object.keys(MEANINGS) as (keyof ManagerSettings)[];
  return table(
    ['Setting', 'Default', 'Meaning'],
    names.map((name) => [code(name), shown(name), MEANINGS[name]]),
  );
}
