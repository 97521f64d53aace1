import { expect, test } from 'vitest';
import { simulate } from '../studies/commands.ts';
import { SMALL, contentsOf, inScratch, rowsOf, scratchFile } from '../runs/runs.test-kit.ts';

/**
 * A coach that plays at random, but does `mischief` in about one match in eight. Which ones follows from each
 * match's seed alone, however matches are shared out.
 */
const moduleWith = (mischief, batched = false) => `
  function decide(view) {
    if (view.notes[0] === 0) view.notes[0] = 1 + view.random(8);
    if (view.notes[0] === 8) { ${mischief} }
    const legal = view.legalActions('path');
    return legal[view.random(legal.length)];
  }
  export default { decide, ${batched ? 'decideMany: (views) => views.map(decide)' : ''} };`;

const play = (source, options, request) =>
  simulate(
    { contestants: ['random@orc', `${scratchFile('mine.mjs', source)}@human`], matches: 30, ...SMALL, ...request },
    options,
  );

const onWorker = { runner: undefined, workers: 1, hangSeconds: 0.5 };

test.each([
  ['throws', moduleWith('throw new Error("No plan");'), /threw an error.*No plan \(line 4\)/],
  ['throws among many matches', moduleWith('throw new Error("No plan");', true), /threw an error.*No plan/],
  ['plays illegally', moduleWith('return 999999;'), /played illegally/],
  ['answers with a promise', moduleWith('return Promise.resolve(0);'), /played illegally.*not a promise/],
  ['forgets to answer', moduleWith('return;'), /played illegally.*not undefined/],
  ['hangs', moduleWith('for (;;);'), /hung for 0.5 s/, onWorker],
  ['exits among many matches', moduleWith('process.exit(3);', true), /ended its thread/, onWorker],
])(
  "a user's coach that %s is named with its match, and those before are kept",
  async (_, source, words, given = {}) => {
    const sound = rowsOf((await play(moduleWith(''), inScratch())).folder);
    const options = inScratch(given);
    const error = await play(source, options).catch((thrown) => thrown);
    const kept = rowsOf(options.out);
    const { match, seed } = sound[kept.length];

    expect(kept.length).toBeGreaterThan(0);
    expect(kept).toEqual(sound.slice(0, kept.length));
    expect(error.name).toBe('InputError');
    expect(error.message).toMatch(new RegExp(`^Coach .*mine.mjs .* in match ${match} \\(seed ${seed}, away side\\): `));
    expect(error.message).toMatch(words);
  },
);

test.each([
  ['export default {', /could not be loaded: Unexpected end of input/],
  ['export const choose = () => 0;', /could not be loaded: it must export decide\(view\)/],
  ['export default () => {};', /could not be loaded: it must export decide\(view\)/],
])('the module %j is refused', async (source, words) => {
  await expect(play(source, inScratch())).rejects.toThrow(words);
});

test.each([
  'export { decide };',
  'export default decide;',
  'export default async () => ({ decide });',
  'export default class { #decide = decide; decide(view) { return this.#decide(view); } }',
])('a module that ends in %j plays as its decide does', async (ending) => {
  const rowsBy = async (source) => rowsOf((await play(source, inScratch(), { matches: 3 })).folder);
  expect(await rowsBy(moduleWith('').replace(/export default .*/, ending))).toEqual(await rowsBy(moduleWith('')));
});

test('deciding for many matches at once changes no result', async () => {
  const [singly, together] = [await play(moduleWith(''), inScratch()), await play(moduleWith('', true), inScratch())];
  expect(rowsOf(together.folder)).toEqual(rowsOf(singly.folder));
  expect(Object.keys(contentsOf(together.folder))).toContainEqual(expect.stringMatching(/^coaches.\w+-mine.mjs$/));
});

test("the turn's clock binds a user's coach, and not a built-in one", async () => {
  const { folder } = await play(moduleWith(''), inScratch(), { matches: 1, rules: { turnSeconds: 1e-9 } });
  expect(rowsOf(folder)).toMatchObject([{ home_timeouts: '0', away_timeouts: '16' }]);
});
