import { once } from 'node:events';
import { InputError, printable } from '../env/input/input-error.ts';
import { playJob } from '../experiments/play/job.ts';
import { play } from '../experiments/play/play.ts';
import { MatchServer } from '../experiments/play/server.ts';
import { replayPath } from '../experiments/replay/write.ts';
import type { RunStart } from '../experiments/runs/carry-out.ts';
import type { PlayFlags } from './play.ts';
import { stopSignal } from './process.ts';

export async function playInBrowser(home: string, away: string, flags: PlayFlags): Promise<void> {
  const { rules, pitch, overtime, league, port = 0, ...options } = flags;
  const job = playJob({ contestants: [home, away], rules, pitch, overtime, league });
  using server = await MatchServer.listen(port);
  const signal = stopSignal();

  let kept: string | undefined;
  function onStart({ folder, resumed, notes }: RunStart): void {
    kept = `The match is kept in ${printable(folder)}. Add --resume to the same command to carry on.`;
    for (const note of notes) console.error(`note: ${printable(note)}`);
    if (options.resume && !resumed) console.error('note: There is no such match to resume, so it starts afresh.');
    console.error(`${resumed ? 'Resuming' : 'Playing into'} ${printable(folder)}. Open this address in your browser:`);
    console.log(server.url);
  }

  try {
    const { folder, summary } = await play(job, server, { ...options, signal, onStart });
    const [first, second] = summary.sides;
    console.log(printable(`${first.team} ${first.score}–${second.score} ${second.team}`));
    console.error(`The replay is ${printable(replayPath(folder, 1))}. Press Ctrl-C when you have done with the page.`);
    if (!signal.aborted) await once(signal, 'abort');
  } catch (error) {
    if (!signal.aborted)
      throw error instanceof InputError && kept ? new InputError(`${error.message}\n${kept}`) : error;
    console.error(kept ? `Stopped. ${kept}` : 'Stopped.');
    process.exitCode = signal.reason;
  }
}
