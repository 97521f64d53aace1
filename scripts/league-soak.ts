/** `npm run soak:league`: plays a thousand seasons, audits their files, and checks that every card and injury came up. */
import { CARDS } from '../env/cards/cards.ts';
import { LEAGUE_CARD } from '../env/league/tables.ts';
import { auditLeague } from '../experiments/league/audit.ts';
import { scratch, start } from './bench/measure.ts';

const SEASONS = 1000;
/** `quick` never fouls, so it alone would leave some cards unplayed. */
const TEAMS = ['quick@wood-elf', 'quick@undead', 'random@skaven', 'balanced@orc'];
const MANAGERS = ['default', 'default', 'random', 'random'].flatMap((manager) => ['--manager', manager]);

const [seed = '1'] = process.argv.slice(2);
using out = scratch();
const flags = [...MANAGERS, '--seasons', `${SEASONS}`, '--seed', seed, '--out', out.path];
const { cpu, megabytes } = await start(['league', ...TEAMS, ...flags]).usage;
console.log(`Played ${SEASONS} seasons in ${cpu.toFixed(0)} s of CPU time and ${megabytes.toFixed(0)} MB.`);
const seen = auditLeague(out.path);

for (const [kind, all] of [
  ['cards', CARDS],
  ['injuries', LEAGUE_CARD.seriousInjuries],
] as const) {
  const [rarest] = all
    .map(({ name }) => ({ name, count: seen[kind].get(name) ?? 0 }))
    .sort((a, b) => a.count - b.count);
  console.log(
    `${seen[kind].size} of ${all.length} ${kind} came up. The rarest, ${rarest.name}, did ${rarest.count} times.`,
  );
  if (rarest.count === 0) process.exitCode = 1;
}
console.log(Object.fromEntries(seen.fates));
