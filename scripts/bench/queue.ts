/** What the queue costs against the local pool. It is all CPU time, so that it holds for any number of cores. */
import { RedisServer } from '../../experiments/queue/redis-server.test-kit.ts';
import { usageOfRun } from './commands.ts';
import type { Figure } from './figure.ts';
import { start } from './measure.ts';

/** In seconds, but for `batches`. A submitter's and a worker's own costs are those of their main threads. */
type Costs = Record<'local' | 'queue' | 'localMain' | 'submitter' | 'worker' | 'redis' | 'batches', number>;

async function costsOf(line: string): Promise<Costs> {
  const local = await usageOfRun(line);
  await using server = await RedisServer.onFreePort();
  const serving = start(['worker', '--workers=1', `--queue=${server.url}`]);
  const submitter = await usageOfRun(`${line} --queue ${server.url}`).finally(() => serving.child.kill());
  const worker = await serving.usage;
  const used = (await server.ask((client) => client.info('cpu'))).matchAll(/^used_cpu_(?:sys|user):(.*)/gm);
  const redis = used.reduce((sum, [, seconds]) => sum + Number(seconds), 0);
  return {
    local: local.cpu,
    queue: submitter.cpu + worker.cpu + redis,
    localMain: local.mainCpu,
    submitter: submitter.mainCpu,
    worker: worker.mainCpu,
    redis,
    batches: Number(/after (\d+) jobs/.exec(worker.log)![1]),
  };
}

/** `line` ends in a flag that takes a size. What the `least` size costs is the cost of starting, and is shown apart. */
export async function queueCosts(line: string, least: number, size: number): Promise<Figure[]> {
  const [starting, whole] = [await costsOf(`${line} ${least}`), await costsOf(`${line} ${size}`)];
  const cost = (part: keyof Costs) => whole[part] - starting[part];
  const perBatch = (part: keyof Costs) => ({ value: (1000 * cost(part)) / cost('batches'), unit: 'ms a batch' });
  const extra = (seconds: number) => ({ value: (100 * seconds) / cost('local'), unit: '%' });
  const fed = (part: keyof Costs) => ({ value: cost('local') / cost(part), unit: 'cores' });
  const ownExtra = cost('submitter') + cost('redis') + cost('worker') - cost('localMain');
  return [
    { what: `${line} ${size}`, value: whole.batches, unit: 'batches' },
    { what: '  The local pool', ...perBatch('local') },
    { what: '  The submitter', ...perBatch('submitter') },
    { what: '  Redis', ...perBatch('redis') },
    { what: "  The worker's main thread", ...perBatch('worker') },
    { what: '  Extra cost of those three', ...extra(ownExtra) },
    { what: '  Extra cost of the whole processes', ...extra(cost('queue') - cost('local')) },
    { what: '  Extra cost of starting them', value: starting.queue - starting.local, unit: 's' },
    { what: '  One submitter can feed', ...fed('submitter') },
    { what: '  One Redis can feed', ...fed('redis') },
  ];
}
