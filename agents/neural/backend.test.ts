import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// It takes a process of its own, in which the back end has yet to start.
test('two callers may start the back end at once', () => {
  const program = `
    const { usePortableBackend } = await import('${import.meta.resolve('./backend.ts')}');
    const results = await Promise.allSettled([usePortableBackend(), usePortableBackend()]);
    console.log(results.map(({ status }) => status).join());`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' });
  expect(output.trim()).toBe('fulfilled,fulfilled');
});
