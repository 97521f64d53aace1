import { exec, type ExecOptions } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';

export const ROOT = join(import.meta.dirname, '..');

/** Runs a line of bash, and returns its standard output. */
export async function expectSuccess(line: string, options: Pick<ExecOptions, 'cwd' | 'env'>): Promise<string> {
  const { code = 0, stdout, stderr } = await promisify(exec)(line, { ...options, shell: 'bash' }).catch((end) => end);
  expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Writes programs, by their names, into a folder that has the package, and checks them as a user's project would. */
export async function expectTypesToCheck(programs: Readonly<Record<string, string>>, cwd: string): Promise<void> {
  for (const [name, code] of Object.entries(programs)) writeFileSync(join(cwd, name), code);
  const compilerOptions = {
    module: 'nodenext',
    target: 'esnext',
    strict: true,
    noEmit: true,
    // TensorFlow.js's own declarations clash with TypeScript's.
    skipLibCheck: Object.values(programs).some((code) => code.includes('tacklezone/train')),
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: Object.keys(programs) }));
  await expectSuccess(`"${join(ROOT, 'node_modules/.bin/tsc')}"`, { cwd });
}
