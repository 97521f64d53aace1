import { expect, test } from 'vitest';
import { BUILT_IN_FORMATIONS } from './built-in.ts';
import { drawGrid } from './grid.ts';
import { formationToJson, readFormation } from './read-formation.ts';

const LINE = [
  [12, 6],
  [12, 7],
  [12, 8],
];
const at = (...squares) => ({ slots: squares.map((square) => ({ at: square })) });

test.each(Object.values(BUILT_IN_FORMATIONS).flat())('$name for $pitch reads back, as JSON and as a grid', (built) => {
  expect(readFormation(formationToJson(built))).toEqual(built);
  const drawn = readFormation({ grid: drawGrid(built).map((row) => row.join(' ')) });
  expect(drawn.pitch).toBe(built.pitch);
  expect(new Set(drawn.slots)).toEqual(new Set(built.slots));
});

test("a grid's line is filled first, and then its letters in botbowl's order", () => {
  const grid = Array(15).fill('-------------');
  grid[5] = 'x0dvamcs----x';
  grid[6] = '------------0';
  grid[7] = '------------S';
  expect(
    readFormation({ grid })
      .slots.map(({ role }) => role)
      .join(' '),
  ).toBe('strongest fewest-skills any sure-hands catch fastest most-agile best-armour dodge fewest-skills any');
});

test.each([
  [at([12, 6], [12, 7], [12, 3]), 'The line of scrimmage (x = 12, y = 4-10) needs 3 players, but has 2.'],
  [at(...LINE, [13, 7]), '[13, 7] is outside the home half'],
  [at(...LINE, [12, 7]), 'Two players stand on [12, 7].'],
  [at(...LINE, [5, 11], [6, 12], [7, 14]), 'The wide zone at y = 14 has 3 players, but may have at most 2.'],
  [at(...LINE, ...Array.from({ length: 9 }, (_, x) => [x, 7])), 'It has 12 players, but at most 11'],
  [{ slots: LINE.map((square) => ({ at: square, number: 4 })) }, 'Number 4 has two slots.'],
  [{ ...at(...LINE), pitch: 9 }, 'There is no pitch for 9 a side.'],
  [{ grid: ['--', '-', '--'] }, 'Row 2 of the grid has 1 squares, but row 1 has 2.'],
  [{ grid: ['--', '-q', '--'] }, 'Row 2 of the grid has "q".'],
  [{ grid: ['--', '-x'] }, 'The grid has 2 rows of 2 squares.'],
  [{ grid: ['--', '-x', '--'], pitch: 11 }, 'its grid is of the pitch for 1.'],
  [{}, 'A formation has either "slots" or a "grid".'],
])('a bad formation is refused with the cause (%#)', (file, message) => {
  expect(() => readFormation(file)).toThrow(message);
});
