import { printable } from '../env/input/input-error.ts';
import { counted, decimal, percent, whole, withRange } from '../experiments/reports/format.ts';
import { timeShares } from '../experiments/reports/pages/train.ts';
import type { TrainSummary } from '../experiments/training/summary.ts';
import { clock, perSecond } from './progress.ts';
import { table } from './terminal.ts';

export function trainText(summary: TrainSummary): string {
  const { teams, rules, pitch, seconds, updates, decisions, matches, results } = summary;
  const rows = results.map((result) => [
    result.opponent,
    [result.wins, result.draws, result.losses].join('-'),
    withRange(result.score, percent),
    decimal(result.touchdowns),
    decimal(result.touchdownsConceded),
  ]);
  const shares = timeShares(summary).map(([work, share]) => `${work} ${percent(share)}`);
  const manner = summary.recipe === 'taught' ? 'Trained' : 'Trained from scratch';
  return [
    printable(`${manner} with ${teams.join(', ')} under ${rules} rules, ${pitch} a side`),
    `${clock(seconds)}: ${counted(updates, 'update')}, ${whole(decisions)} decisions, ${counted(matches, 'match', 'matches')}`,
    `Decisions ${perSecond(decisions / seconds)}: ${shares.join(', ')}`,
    `The model is that of update ${whole(summary.bestUpdate)}. On fresh seeds:`,
    table(['Against', 'Won, drawn, lost', 'Score (95% interval)', 'Touchdowns', 'Conceded'], rows),
  ].join('\n');
}
