import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { BLOCKS } from './blocks.ts';
import { generatedPages, regenerate } from './pages.ts';

const pages = generatedPages();

test.each(pages.map((page) => [basename(page.path), page]))('%s is current (else: npm run docs)', async (_, page) => {
  expect(page.text).toBe(await regenerate(page));
});

test('every block is on a page', () => {
  const manual = pages.map(({ text }) => text).join('');
  expect(Object.keys(BLOCKS).filter((name) => !manual.includes(`<!-- generated: ${name} -->`))).toEqual([]);
});

test('a stale block is rewritten, and the prose round it is kept', async () => {
  const text = 'Before.\n\n<!-- generated: skills -->\nstale\n<!-- /generated -->\n\nAfter.\n';
  const fresh = await regenerate({ path: pages[0].path, text });
  expect(fresh).toMatch(/^Before\.[^]*Sure Hands[^]*After\.\n$/);
  expect(fresh).not.toContain('stale');
});
