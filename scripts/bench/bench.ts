import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Argument, Command, Option } from 'commander';
import { HEADLINES, OTHERS } from './cases.ts';
import type { Figure, Peer } from './figure.ts';
import { clock } from './measure.ts';

/** One core of the machine that docs/performance.md describes. */
const PEER_ON_REFERENCE_MACHINE: Peer = {
  shipped: { randomDecisions: 181_000, envSteps: 149_000, scriptedMatches: 90 },
  unburdened: { randomDecisions: 2_390_000, envSteps: 613_000, scriptedMatches: 315 },
};

const CASES = { ...HEADLINES, ...OTHERS };
const inFigures = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function print({ what, value, unit, peer }: Figure, peerFigures: Peer): void {
  const theirs = peer && peerFigures[peer[0]][peer[1]];
  const ratio = theirs ? `${(value / theirs).toFixed(1)}x the peer's ${inFigures(theirs)}` : '';
  console.log(`${what.padEnd(52)}${inFigures(value).padStart(11)} ${unit.padEnd(13)}${ratio}`.trimEnd());
}

const program = new Command('npm run bench --')
  .description('Times the built package. Run it when nothing else is running.')
  .addArgument(
    new Argument('[cases...]').choices([...Object.keys(CASES), 'all']).default(Object.keys(HEADLINES), 'the headlines'),
  )
  .option('--peer <file>', "the peer's figures on this machine, as JSON (default: those on the reference machine)")
  .option('--cpu', 'count CPU time, for a machine that is busy with other work')
  .addOption(new Option('--child').hideHelp())
  .parse();
const [names] = program.processedArgs as [string[]];
const { peer, cpu = false, child } = program.opts<{ peer?: string; cpu?: true; child?: true }>();

if (child) {
  clock.countsCpu = cpu;
  console.log(JSON.stringify(await CASES[names[0]]()));
} else {
  const peerFigures: Peer = peer ? JSON.parse(readFileSync(peer, 'utf8')) : PEER_ON_REFERENCE_MACHINE;
  if (!peer) console.log("The peer's figures are from the reference machine; see docs/performance.md.\n");
  // Each case has a process of its own, so that what the compiler learns from one does not slow another.
  for (const name of names.includes('all') ? Object.keys(CASES) : names) {
    const args = [import.meta.filename, name, '--child', ...(cpu ? ['--cpu'] : [])];
    const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
    for (const figure of JSON.parse(output) as Figure[]) print(figure, peerFigures);
  }
}
