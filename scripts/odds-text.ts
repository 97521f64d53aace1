import { printable, within } from '../env/input/input-error.ts';
import { odds, type Odds } from '../env/odds/odds.ts';
import { loadRuleset } from '../experiments/files/load.ts';
import { loadScenario } from '../experiments/files/scenario.ts';
import { jsonText } from '../experiments/runs/files.ts';
import { table } from './terminal.ts';

/** Only what is impossible shows as 0%, and only what is certain as 100%. */
function percent(chance: number): string {
  const text = (100 * chance).toFixed(2);
  if (text === '0.00' && chance > 0) return '<0.01%';
  return text === '100.00' && chance < 1 - 1e-12 ? '>99.99%' : `${text}%`;
}

function oddsInWords({ success, steps, extraReroll, rules }: Odds): string {
  const rows = steps.map(({ step, chance, cumulative }, index) => [
    `${index + 1}`,
    step,
    percent(chance),
    percent(cumulative),
  ]);
  const missesGoal = success === 0 && steps.every(({ chance }) => chance > 0);
  const gain = `+${(100 * extraReroll.gain).toFixed(2)} points`;
  return [
    table(['', 'Step', 'Chance', 'So far'], rows, 2),
    `Success: ${percent(success)}, under ${printable(rules)} rules${missesGoal ? ': these steps never reach the goal' : ''}.`,
    `With one more team re-roll: ${percent(extraReroll.success)} (${gain}).`,
  ].join('\n');
}

export function printOdds(path: string, options: { readonly rules?: string; readonly json?: boolean }): void {
  const scenario = loadScenario(path, options.rules === undefined ? undefined : loadRuleset(options.rules));
  const result = within(printable(path), () => odds(scenario));
  console.log(options.json ? jsonText(result) : oddsInWords(result));
}
