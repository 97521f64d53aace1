import Table from 'cli-table3';
import { printable } from '../env/input/input-error.ts';

/** A table for the terminal: words in the first `wordColumns` columns, and figures in the rest. Cells stay text. */
export function table(head: readonly string[], rows: readonly (readonly string[])[], wordColumns = 1): string {
  const drawn = new Table({
    head: head.map(printable),
    colAligns: head.map((_, column) => (column < wordColumns ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  drawn.push(...rows.map((row) => row.map(printable)));
  return drawn.toString();
}
