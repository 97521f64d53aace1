import { Roll } from '../dice/dice.ts';
import type { ScriptedRoll } from '../dice/scripted.ts';
import { inWords } from '../enum.ts';

/** North is y = 0, and east is the end that home attacks. */
const SCATTER_DIE = ['NW', 'N', 'NE', 'W', 'E', 'SW', 'S', 'SE'];
const BLOCK_DIE = ['attacker-down', 'both-down', 'pushed', 'pushed', 'stumbles', 'down'];
const PURPOSES = new Map(Object.entries(Roll).map(([name, roll]) => [inWords(name, '-'), roll]));

function readRoll(purpose: Roll, word: string): ScriptedRoll {
  const face = Math.max(SCATTER_DIE.indexOf(word), BLOCK_DIE.indexOf(word));
  if (face >= 0) return { purpose, total: face + 1 };
  const number = Number(/^<?(\d+)\+?$/.exec(word)![1]);
  if (word.startsWith('<')) return { purpose, total: number - 1, need: number };
  return { purpose, total: number, ...(word.endsWith('+') && { need: number }) };
}

/**
 * Reads a script such as `dodge <3 3+, block pushed down, armour 9, scatter NE`: each roll's purpose, then its totals.
 * `3+` checks that the roll needs a 3, and just makes it. `<3` checks the same, and just misses.
 */
export function readScript(script: string): ScriptedRoll[] {
  if (script === '') return [];
  return script.split(', ').flatMap((part) => {
    const [name, ...words] = part.split(' ');
    const purpose = PURPOSES.get(name);
    if (purpose === undefined) throw new Error(`There is no roll called ${name}.`);
    return words.map((word) => readRoll(purpose, word));
  });
}
