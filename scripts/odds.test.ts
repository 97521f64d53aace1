import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { at, move, scene } from '../env/odds/plans.test-kit.ts';

function odds(scenario, ...flags) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'odds-'));
  writeFileSync(join(folder.path, 'own.json'), '{ "goForIt": 3 }');
  const file = join(folder.path, 'plan.json');
  writeFileSync(file, `\ufeff${JSON.stringify(scenario)}`);
  return spawnSync(process.execPath, [join(import.meta.dirname, 'tacklezone.ts'), 'odds', file, ...flags], {
    encoding: 'utf8',
  });
}

const sprint = scene([at('a', 1, 1, { ma: 1 })], [], [move('a', [2, 1], [3, 1])], { rules: 'own.json' });

test('odds shows each step, and what a re-roll adds, under a ruleset file beside the scenario', () => {
  const { stdout } = odds(sprint);
  expect(stdout).toMatch(/a moves to \[3, 1\].*66\.67%/);
  expect(stdout).toContain('With one more team re-roll: 88.89% (+22.22 points).');
});

test('--rules overrides the file, and --json prints the result alone', () => {
  expect(JSON.parse(odds(sprint, '--json', '--rules', 'standard').stdout)).toMatchObject({
    success: 0.5,
    rules: 'standard',
  });
});

test('an illegal step is bad input', () => {
  const { status, stdout, stderr } = odds({ ...sprint, plan: [move('a', [9, 9])] }, '--json');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*plan\.json: Step 1 \(a moves to \[9, 9\]\) is illegal\. .*\n$/);
});
