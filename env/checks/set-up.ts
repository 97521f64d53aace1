import { bitsOf } from '../bits.ts';
import { xOf, yOf } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Flag, playersOf, Side, Status } from '../state/terms.ts';
import { must } from './broken.ts';

/** Holds a finished set-up to the rules. It measures the pitch for itself, so as to share no mistake with the engine. */
export function checkSetUp(s: StateView, side: Side): void {
  const { width, height, wideZoneRows, mostInWideZone, fewestOnLine } = s.pitch;
  const placed = s.onPitch(side);
  let [onLine, top, bottom] = [0, 0, 0];
  for (const player of bitsOf(placed)) {
    const [x, y] = [xOf(s.square(player)), yOf(s.square(player))];
    const depth = side === Side.Home ? width / 2 - 1 - x : x - width / 2;
    must(depth >= 0 && s.isStanding(player), 'a side sets up standing, in its own half');
    if (y < wideZoneRows) top++;
    else if (y >= height - wideZoneRows) bottom++;
    else if (depth === 0) onLine++;
  }
  must(Math.max(top, bottom) <= mostInWideZone, 'a wide zone is not crowded');

  const missing = s.withFlag(Flag.Exhausted) | s.withFlag(Flag.Rooted);
  must((placed & missing) === 0, 'those who must miss the drive do');
  const available = bitsOf(placed | (s.withStatus(Status.Reserve) & playersOf(side) & ~missing)).length;
  must(onLine >= Math.min(available, fewestOnLine), 'the line of scrimmage is filled');
}
