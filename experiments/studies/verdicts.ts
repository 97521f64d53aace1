import { FULL_PITCH } from '../../env/pitch.ts';
import { counted, elo, percent, points, range } from '../reports/format.ts';
import { EVEN } from '../statistics/counts.ts';
import type { CompareSummary, Standing, TuneSummary } from '../summaries.ts';
import { everyoneIn, type CompareJob, type JobOfMatches, type TournamentJob } from './jobs.ts';

type Findings = Omit<CompareSummary, 'verdict'>;

const MOST_NAMED = 4;
const listed = (names: Iterable<string>) => new Intl.ListFormat('en-GB').format(names);

export function compareVerdict(job: CompareJob, findings: Findings): string {
  const { matches, morePairs } = findings;
  const rules = job.versusRules ? `${job.rules.name} and ${job.versusRules.name}` : job.rules.name;
  const drives = job.drive ? ' of single drives' : '';
  return [
    `${finding(job, findings)}: ${evidence(findings)}.`,
    ...(reachesPastMargin(findings)
      ? ['The test is one-sided for each of them, so this two-sided interval may reach past that margin.']
      : []),
    `That is from ${counted(matches / 2, 'pair')}${drives} ${conditions(job, rules)}.`,
    ...(morePairs === null ? [] : [`Deciding would take about ${counted(morePairs, 'more pair')}.`]),
    'The interval covers the dice only: other coaches could give another answer.',
  ].join(' ');
}

export function tournamentVerdict(job: TournamentJob, [top, ...rest]: readonly Standing[]): string {
  const close = rest.filter((_, index) => !top.above.includes(index + 1)).map(({ name }) => name);
  const lead =
    close.length === 0
      ? `${top.name} is the strongest`
      : `${top.name} is rated highest, but is not clearly ahead of ${some(close, 'others')}`;
  const comparisons = (rest.length * (rest.length + 1)) / 2;
  return [
    `${lead}${comparisons > 1 ? `, allowing for all ${comparisons} comparisons` : ''}.`,
    `That is from ${counted(job.pairs, 'pair')} a pairing ${conditions(job, job.rules.name)}.`,
    'The intervals cover the dice only: other coaches could give another order.',
  ].join(' ');
}

export function tuneVerdict(
  job: JobOfMatches,
  { settings, against, confirmation }: Pick<TuneSummary, 'settings' | 'against' | 'confirmation'>,
): string {
  const { mode, outcome, matches, b } = confirmation;
  if (settings.every(({ from, to }) => from === to)) {
    return `The search found nothing to change in ${b.name}, ${conditions(job, job.rules.name)}. More matches may find a smaller gain.`;
  }
  const field = mode === 'field' ? ` against ${some(against, 'opponents')}` : '';
  const unproven = `The tuned coach was not shown to be better than the starting one${field}`;
  const answer = {
    a: `The tuned coach is better than the starting one${field}`,
    b: `The tuned coach is worse than the starting one${field}, so do not use it`,
    level: unproven,
    undecided: unproven,
  }[outcome];
  return [
    `${answer}: ${evidence(confirmation)}.`,
    `That is from ${counted(matches / 2, 'pair')} on seeds that the search never saw, ${ground(job, job.rules.name)}.`,
    'The interval covers the dice only: other opponents could give another answer.',
  ].join(' ');
}

function reachesPastMargin({ outcome, test, scoreInterval }: Findings): boolean {
  return outcome === 'level' && test !== null && scoreInterval.some((end) => Math.abs(end - EVEN) > test.margin);
}

function finding(
  { contestants, margin, drive }: CompareJob,
  { mode, outcome, a, b, rules, versusRules, opponents }: Findings,
): string {
  const names = opponents.map(({ name }) => name);
  const field = `${drive ? ` in ${drive}` : ''}${names.length > 0 ? ` against ${some(names, 'opponents')}` : ''}`;
  const measure = mode === 'head-to-head' ? 'of an even score' : 'in 100';
  const within = `to within ${margin} ${margin === 1 ? 'point' : 'points'} ${measure}`;
  if (mode === 'rules') {
    const subject = `${contestants[0].name} does`;
    return {
      a: `${subject} better${field} under ${rules} than under ${versusRules}`,
      b: `${subject} better${field} under ${versusRules} than under ${rules}`,
      level: `${subject} as well${field} under ${rules} as under ${versusRules}, ${within}`,
      undecided: `It is undecided whether ${subject} better${field} under ${rules} or under ${versusRules}`,
    }[outcome];
  }
  return {
    a: `${a.name} is better than ${b.name}${field}`,
    b: `${b.name} is better than ${a.name}${field}`,
    level: `${a.name} and ${b.name} are level${field}, ${within}`,
    undecided: `It is undecided whether ${a.name} or ${b.name} is better${field}`,
  }[outcome];
}

function evidence({ mode, a, b, score, scoreInterval, elo: rating, differences: [{ difference }] }: Findings): string {
  if (mode === 'head-to-head') {
    return `${a.name} scores ${percent(score)} (95% interval ${range(scoreInterval, percent)}), or ${elo(rating)} Elo`;
  }
  const lead = `${points(difference.value)} points (95% interval ${range(difference.interval, points)})`;
  return `${a.name} scores ${percent(a.score)} and ${b.name} ${percent(b.score)}, a difference of ${lead}`;
}

function ground(job: JobOfMatches, rules: string): string {
  const extras = [
    ...(job.pitch < FULL_PITCH.size ? [`${job.pitch} a side`] : []),
    ...(job.overtime ? ['with overtime'] : []),
  ];
  return [`under ${rules} rules`, ...extras].join(', ');
}

function conditions(job: JobOfMatches, rules: string): string {
  const coaches = new Set(everyoneIn(job).map(({ coach }) => coach.name));
  return `${ground(job, rules)}, coached by ${listed(coaches)}`;
}

/** The names, or where they are many, their number. */
function some(names: readonly string[], many: string): string {
  return names.length > MOST_NAMED ? `${names.length} ${many}` : listed(names);
}
