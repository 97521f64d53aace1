import type { StateView } from './state.ts';

/** Differs between any two turns of a match. A Blitz! turn moves no marker, so the drive tells it apart. */
export function turnKey(s: StateView): string {
  return [s.half, s.drive, s.active, s.turn(s.active)].join();
}
