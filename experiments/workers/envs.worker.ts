import { inspect } from 'node:util';
import { gymSettingsOf, type GymOptions } from '../../env/gym/options.ts';
import { Line, Order } from '../gym/line.ts';
import { Shard, type Shared } from '../gym/shard.ts';
import { coachFromSpec, type CoachSpec } from '../matches/coach-spec.ts';

export interface ShardTask {
  readonly options: GymOptions<CoachSpec>;
  readonly shared: Shared;
  readonly actions: Uint16Array;
  readonly first: number;
  readonly end: number;
  readonly line: SharedArrayBuffer;
}

/** Returns once it is ready, and serves afterwards: to Piscina the worker is idle, so it keeps no process alive. */
export default async function start({ options, shared, actions, first, end, line }: ShardTask): Promise<void> {
  const opponent = options.opponent && (await coachFromSpec(options.opponent));
  const shard = new Shard(gymSettingsOf({ ...options, opponent }), shared, first, end);
  setImmediate(serve, shard, actions, new Line(line));
}

function serve(shard: Shard, actions: Uint16Array, line: Line): never {
  process.once('exit', () => line.answer('The opponent ended its thread.'));
  for (;;) {
    const order = line.awaitOrder();
    const [first, second] = line.numbers;
    let text: string | undefined;
    try {
      if (order === Order.Step) shard.step(actions);
      else if (order === Order.Explain) text = shard.explain(first, second);
      else shard.reset(order === Order.ResetWithSeed ? first : undefined);
    } catch (error) {
      text = inspect(error);
    }
    line.answer(text);
  }
}
