import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
/** Each may import those before it. */
const LAYERS = ['env', 'agents', 'viewer', 'experiments', 'scripts'];
const IN_BROWSERS = ['env', 'agents', 'viewer'];

const IMPORTS = [
  ...LAYERS.flatMap((layer, place) => [
    ...LAYERS.map((other, height) => ({ folder: `${layer}/a`, from: `../../${other}/b.ts`, allowed: height <= place })),
    ...['tacklezone', 'tacklezone/train', '../../index.ts', '../../train.ts'].map((from) => ({
      folder: `${layer}/a`,
      from,
      allowed: layer === 'scripts',
    })),
    { folder: layer, from: '../index.ts', allowed: layer === 'scripts' },
    { folder: layer, from: 'node:fs', allowed: !IN_BROWSERS.includes(layer) },
  ]),
  { folder: 'examples/a', from: '../../env/b.ts', allowed: false },
  { folder: 'examples/a', from: 'tacklezone', allowed: true },
];
const FORMS = ["import { b } from 'FROM';\nb();", "export * from 'FROM';", "await import('FROM');"];

test('the linter refuses just the imports that point the wrong way, in every form', () => {
  const files = [
    ...IMPORTS.flatMap((entry) => FORMS.map((form) => ({ ...entry, form }))).map((entry, number) => ({
      ...entry,
      path: `${entry.folder}/${number}.${entry.folder.startsWith('viewer') ? 'tsx' : 'ts'}`,
    })),
    { path: 'index.ts', from: './scripts/b.ts', form: FORMS[1], allowed: false },
    { path: 'train.ts', from: './experiments/b.ts', form: FORMS[1], allowed: true },
  ];
  using project = mkdtempDisposableSync(join(tmpdir(), 'tacklezone-'));
  cpSync(join(ROOT, '.oxlintrc.json'), join(project.path, '.oxlintrc.json'));
  for (const { path, from, form } of files) {
    mkdirSync(dirname(join(project.path, path)), { recursive: true });
    writeFileSync(join(project.path, path), form.replace('FROM', from));
  }

  const linter = [join(ROOT, 'node_modules/oxlint/bin/oxlint'), '--format', 'json'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: project.path, encoding: 'utf8' });
  const refused = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename));
  expect(files.filter(({ path, allowed }) => refused.has(path) === allowed)).toEqual([]);
});
