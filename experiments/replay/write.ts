import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import type { Story } from '../../env/story/story.ts';
import { readUserFile } from '../files/user-file.ts';
import { FILES, replaceFile } from '../runs/files.ts';
import { replayPage, STORY_TAG } from './page.ts';

export function replayPath(folder: string, match: number): string {
  return join(folder, FILES.replays, `match-${match}.html`);
}

/** A replay may replace another, and nothing else. */
export function checkRoomForReplay(path: string): void {
  if (path === '') throw new InputError('--out must name a file.');
  if (!existsSync(path)) return;
  const text = readUserFile(path);
  if (text === '' || text.includes(STORY_TAG)) return;
  throw new InputError(`${path} exists already, and is not a replay. Choose another name with --out.`);
}

export async function writeReplay(path: string, story: Story): Promise<void> {
  checkRoomForReplay(path);
  await mkdir(dirname(path), { recursive: true });
  await replaceFile(path, replayPage(story));
}
