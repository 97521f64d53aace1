import { OWN_FORMATION, type Settings } from './script/settings.ts';

/** A named record of the script's settings. */
export interface Style {
  readonly name: string;
  readonly description: string;
  readonly settings: Settings;
}

export const BALANCED: Settings = {
  risk: 0.35,
  thrift: 1,
  stalling: 3,
  fouling: 1,
  violence: 1,
  contact: 1,
  pressure: 1,
  cage: 1,
  pace: 1,
  passing: 1,
  receivers: 0,
  safeties: 1,
  moves: 11,
  care: 1,
  toss: 'receive',
  attack: [OWN_FORMATION, 'balanced'],
  defence: [OWN_FORMATION, 'zone'],
};

function style(name: string, description: string, changes: Partial<Settings>): Style {
  return { name, description, settings: { ...BALANCED, ...changes } };
}

export const STYLES: readonly Style[] = [
  style('balanced', 'The strongest all-round settings.', {}),
  style('cage', 'Walks the ball up the pitch in a cage, seldom lets go of it, and scores late.', {
    cage: 3,
    passing: 0.5,
    stalling: 5,
    attack: [OWN_FORMATION, 'cage'],
  }),
  style('passing', 'Sends receivers downfield and throws to them.', {
    passing: 2.2,
    receivers: 2,
    stalling: 0,
    attack: [OWN_FORMATION, 'spread'],
  }),
  style('bash', 'Seeks contact, blocks all it can and fouls.', {
    violence: 4,
    contact: 4,
    fouling: 2,
    attack: [OWN_FORMATION, 'cage'],
  }),
  style('pressure', 'Hunts the ball carrier with everyone, and takes risks to get at him.', {
    pressure: 3,
    contact: 1.5,
    safeties: 0,
    risk: 0.65,
    stalling: 0,
  }),
  style('quick', 'The cheapest settings, for rollouts and bulk runs.', { care: 0, moves: 3, fouling: 0, stalling: 0 }),
];
