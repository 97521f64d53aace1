import type { Command } from 'commander';
import { addOptions, shared, wholeNumber, type MatchFlags, type RunFlags } from './options.ts';

const HIGHEST_PORT = 65_535;

export interface PlayFlags
  extends Omit<MatchFlags, 'record'>, Pick<RunFlags, 'seed' | 'out' | 'resume' | 'hangSeconds'> {
  readonly league?: boolean;
  readonly clock: boolean;
  readonly port?: number;
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('coach a match yourself, in the browser')
    .argument('[home]', '[COACH@]TEAM: yours, unless it names a coach', 'human')
    .argument('[away]', '[COACH@]TEAM, or me@TEAM for a second person', 'orc')
    .option('--league', 'play a league match, with cards and staff')
    .option('--no-clock', 'begin with the turn clock off')
    .option(
      '--port <n>',
      'where to serve the page, to this machine alone (default: any)',
      wholeNumber(1, HIGHEST_PORT),
    );
  const { rules, pitch, overtime, seed, out, resume, hangSeconds } = shared;
  addOptions(command, [rules(), pitch(), overtime(), seed(), out(), resume(), hangSeconds()]).action(
    async (home, away, flags) => (await import('./play-actions.ts')).playInBrowser(home, away, flags),
  );
}
