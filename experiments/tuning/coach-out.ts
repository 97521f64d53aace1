/** The coach file in a run's folder. Users edit it and tune it again, so one that is there is never replaced. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../env/input/input-error.ts';
import { FILES, writeJson } from '../runs/files.ts';
import type { TuneSummary } from '../summaries.ts';

const COACH_FILE = 'coach.json';

/** Refuses a folder whose coach file is not a run's own. */
export function checkRoomForCoach(folder: string): void {
  if (!existsSync(join(folder, COACH_FILE)) || existsSync(join(folder, FILES.run))) return;
  throw new InputError(`${folder} holds ${COACH_FILE} already. Choose another folder with --out.`);
}

export async function writeCoach(folder: string, { coach }: TuneSummary): Promise<void> {
  const path = join(folder, COACH_FILE);
  if (!existsSync(path)) await writeJson(path, coach);
}
