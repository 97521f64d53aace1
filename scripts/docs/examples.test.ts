import { expect, test } from 'vitest';
import { examplesIn } from './examples.ts';
import { shortCommand } from './scale-down.ts';

const block = (language, body) => `Prose.\n\n\`\`\`${language}\n${body}\n\`\`\`\n`;

test("a page's examples are its commands and programs, without excerpts, data or other people's commands", () => {
  const page = [
    block('sh', 'git clone there\nnpm install && npx tacklezone teams \\\n--json # a remark\nnpm run bench'),
    block('console', '$ tacklezone odds a.json\ntacklezone prints this'),
    block('json', '{}'),
    block('ts', 'rules.push(mine);'),
    block('ts', "import { Env } from 'tacklezone';"),
    block('js', '// mine.mjs\nexport {};'),
  ];
  expect(examplesIn(page.join(''))).toEqual([
    { command: 'tacklezone teams  --json' },
    { command: 'npm run bench' },
    { command: 'tacklezone odds a.json' },
    { file: 'example-5.mts', code: "import { Env } from 'tacklezone';\n" },
    { file: 'mine.mjs', code: '// mine.mjs\nexport {};\n' },
  ]);
});

test.each([
  ['tacklezone compare a b --json > out', 'tacklezone compare a b --json --max-pairs 1 > out'],
  ['tacklezone compare a b --pairs 50', 'tacklezone compare a b --pairs 50 --pairs 1 '],
  ['tacklezone teams', 'tacklezone teams'],
])('%s is run as %s', (line, shortened) => {
  expect(shortCommand(line)).toBe(shortened);
});
