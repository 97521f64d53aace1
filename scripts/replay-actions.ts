import { printable } from '../env/input/input-error.ts';
import { storyText } from '../env/story/text.ts';
import { sourceOf } from '../experiments/replay/find-match.ts';
import { storyOf } from '../experiments/replay/retell.ts';
import type { ReplayFlags } from './replay.ts';

export async function replay(run: string, { match, cell, out, text, thoughts = false }: ReplayFlags): Promise<void> {
  if (text) return console.log(storyText(await storyOf(run, match, { cell, thoughts })));
  const { checkRoomForReplay, replayPath, writeReplay } = await import('../experiments/replay/write.ts');
  const path = out ?? replayPath(sourceOf(run, cell).folder, match);
  checkRoomForReplay(path);
  await writeReplay(path, await storyOf(run, match, { cell }));
  console.log(printable(path));
}
