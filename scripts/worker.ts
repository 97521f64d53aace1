import type { Command } from 'commander';
import { addOptions, shared } from './options.ts';
import { stopSignal, tightenHeaps } from './process.ts';

interface Flags {
  readonly queue: string;
  readonly workers: number;
  readonly module?: string[];
}

export function addWorker(program: Command): void {
  const command = program
    .command('worker')
    .description('play the matches of runs that were started with --queue')
    .requiredOption('--queue <url>', 'the Redis server, as redis://HOST:PORT')
    .option('--module <files...>', 'your own coach and manager modules, which runs may then use');

  addOptions(command, [shared.workers()]).action(async ({ queue, workers, module: modules }: Flags) => {
    const signal = stopSignal();
    const { serve } = await import('../experiments/queue/serve.ts');
    tightenHeaps();
    await serve(queue, { workers, modules, signal, onLog: console.error });
  });
}
