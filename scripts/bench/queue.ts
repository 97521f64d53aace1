/** What the queue costs against the local pool, in CPU time: `node scripts/bench/queue.ts`, after a build. It needs redis-server. */
import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { RedisServer } from '../../experiments/queue/redis-server.test-kit.ts';
import { table } from '../terminal.ts';
import { median } from './measure.ts';

const CLI = join(import.meta.dirname, '../../dist/tacklezone.js');
const { values: flags } = parseArgs({
  options: {
    coach: { type: 'string', default: 'balanced' },
    matches: { type: 'string', default: '20000' },
    rounds: { type: 'string', default: '3' },
  },
});

/** Has a process say, as it ends, how many microseconds it used in all, and on its main thread. */
const METER = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  const total = ({ user, system }) => user + system;
  if (isMainThread) process.on('exit', () => console.error('cpu', total(process.cpuUsage()), total(process.threadCpuUsage())));`;

interface Usage {
  readonly all: number;
  readonly main: number;
  readonly jobs: number;
}

/** Milliseconds of CPU time, but for `batches`. */
type Costs = Record<'local' | 'queue' | 'localMain' | 'submitter' | 'workerMain' | 'redis' | 'batches', number>;

function start(...args: string[]): { child: ChildProcess; usage: Promise<Usage> } {
  const child = spawn(process.execPath, ['--import', METER, CLI, ...args, '--workers', '1']);
  const usage = text(child.stderr).then((log) => {
    if (log.includes('error:')) throw new Error(log);
    const [all, main] = /cpu (\d+) (\d+)/.exec(log)!.slice(1).map(Number);
    return { all: all / 1000, main: main / 1000, jobs: Number(/after (\d+) jobs/.exec(log)?.[1]) };
  });
  return { child, usage };
}

async function costsOf(matches: string): Promise<Costs> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-bench-'));
  await using server = await RedisServer.onFreePort();
  const job = ['simulate', `${flags.coach}@human`, `${flags.coach}@orc`, '--matches', matches, '--seed', '1'];
  const local = await start(...job, '--out', join(folder.path, 'local')).usage;
  const serving = start('worker', '--queue', server.url);
  const submitter = await start(...job, '--out', join(folder.path, 'queue'), '--queue', server.url).usage.finally(() =>
    serving.child.kill(),
  );
  const worker = await serving.usage;
  const used = (await server.ask((client) => client.info('cpu'))).matchAll(/^used_cpu_(?:sys|user):(.*)/gm);
  const redis = used.reduce((sum, [, seconds]) => sum + 1000 * Number(seconds), 0);
  return {
    local: local.all,
    queue: submitter.all + worker.all + redis,
    localMain: local.main,
    submitter: submitter.main,
    workerMain: worker.main,
    redis,
    batches: worker.jobs,
  };
}

// What a run of one match costs is the cost of starting, which is taken off the rest.
const rounds: { starting: Costs; running: Costs }[] = [];
while (rounds.length < Number(flags.rounds)) {
  const [starting, whole] = [await costsOf('1'), await costsOf(flags.matches)];
  const running = Object.entries(whole).map(([name, cost]) => [name, cost - starting[name as keyof Costs]]);
  rounds.push({ starting, running: Object.fromEntries(running) });
}

const FIGURES: Record<string, (running: Costs, starting: Costs) => number> = {
  'Matches in a batch': ({ batches }) => Number(flags.matches) / batches,
  'Local pool, ms a batch': ({ local, batches }) => local / batches,
  'Submitter, ms a batch': ({ submitter, batches }) => submitter / batches,
  'Redis, ms a batch': ({ redis, batches }) => redis / batches,
  "Worker's main thread, ms a batch": ({ workerMain, batches }) => workerMain / batches,
  'Extra cost of those three, %': (c) => (100 * (c.submitter + c.redis + c.workerMain - c.localMain)) / c.local,
  'Extra cost of whole processes, %': ({ local, queue }) => 100 * (queue / local - 1),
  'Extra cost of starting, ms': (_, { local, queue }) => queue - local,
  'Cores that one submitter can feed': ({ local, submitter }) => local / submitter,
  'Cores that one Redis can feed': ({ local, redis }) => local / redis,
};
const rows = Object.entries(FIGURES).map(([name, figureOf]) => {
  const figures = rounds.map(({ running, starting }) => figureOf(running, starting));
  return [name, ...[median(figures), Math.min(...figures), Math.max(...figures)].map((figure) => figure.toFixed(2))];
});
console.log(table([flags.coach, 'Median', 'Least', 'Most'], rows));
