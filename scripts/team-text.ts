import type { Team } from '../env/teams/team.ts';

/** `4 Blitzer, 1 Thrower, 6 Lineman`. */
export function positionCounts({ players }: Team): string {
  const groups = Map.groupBy(players, ({ position }) => position);
  return [...groups].map(([position, { length }]) => `${length} ${position}`).join(', ');
}

/** Blocks of equally many lines, set in columns. */
export function sideBySide(blocks: readonly (readonly string[])[]): string {
  const widths = blocks.map((lines) => Math.max(...lines.map(({ length }) => length)));
  const row = (y: number): string => blocks.map((lines, index) => lines[y].padEnd(widths[index])).join('    ');
  return blocks[0].map((_, y) => row(y).trimEnd()).join('\n');
}
