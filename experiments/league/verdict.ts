import { counted, percent } from '../reports/format.ts';
import { EVEN } from '../statistics/counts.ts';
import type { LeagueSummary, Prospects, Versus } from './summary.ts';
import { meanText, MEASURES } from './wording.ts';

type Findings = Omit<LeagueSummary, 'verdict'>;

function best(all: readonly Prospects[], merit: (prospects: Prospects) => number): Prospects {
  return all.reduce((leader, other) => (merit(other) > merit(leader) ? other : leader));
}

function onTitles({ teams, tables, repeats, seasons }: Findings): string {
  const most = best(teams, ({ titles }) => titles);
  if (repeats > 1) return `${most.name} won the most titles: ${meanText(most.titleOdds, percent)} of the seasons.`;
  const { trophy, standings } = tables.at(-1)!;
  const champion = standings.find(({ finish }) => finish === 'champion')!.name;
  const latest = `${champion} won season ${seasons}, for the ${trophy} trophy.`;
  if (seasons === 1) return latest;
  const leaders = teams.filter(({ titles }) => titles === most.titles).map(({ name }) => name);
  return `${latest} ${leaders.length > 1 ? `${leaders.length} teams share` : `${most.name} has`} the most titles, with ${most.titles}.`;
}

function onGroups(role: string, groups: readonly Prospects[], { repeats, seasons }: Findings): string[] {
  if (groups.length === 0 || repeats === 1) return [];
  const { name, lastScore } = best(groups, (group) => group.lastScore.value);
  const caution = lastScore.interval![0] > EVEN ? '' : ', which may be luck';
  return [
    `In season ${seasons}, teams with the ${role} ${name} scored best: ${meanText(lastScore, percent)}${caution}.`,
  ];
}

function onRules(versus: Versus, repeats: number): string[] {
  if (versus.differsIn.length === 0) return ['The two rulesets are the same.'];
  const cause = `The rulesets differ in ${versus.differsIn.join(', ')}.`;
  if (repeats === 1) return [cause, 'One league under each ruleset cannot tell them apart. Add --repeats.'];
  const { clear, measures } = versus.changes;
  const changed = clear.map((name) => {
    const [label, , change] = MEASURES[name];
    return `${label.replace(/^(?!Star)./, (initial) => initial.toLowerCase())} ${change(measures[name].value)}`;
  });
  if (changed.length > 0) return [cause, `Under ${versus.rules}, these clearly change: ${changed.join('; ')}.`];
  return [cause, `Under ${versus.rules}, nothing clearly changes in ${counted(repeats, 'repeat')}.`];
}

/** The answer to whatever the run compares. */
export function leagueVerdict(findings: Findings): string {
  const { managers, coaches } = findings;
  const groups = [...onGroups('manager', managers, findings), ...onGroups('coach', coaches, findings)];
  return (findings.versus ? onRules(findings.versus, findings.repeats) : [...groups, onTitles(findings)]).join(' ');
}
