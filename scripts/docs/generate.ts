/** `npm run docs`: brings the manual's generated blocks up to date. */
import { writeFileSync } from 'node:fs';
import { generatedPages, regenerate } from './pages.ts';

for (const page of generatedPages()) {
  const text = await regenerate(page);
  if (text === page.text) continue;
  writeFileSync(page.path, text);
  console.log(`Updated ${page.path}`);
}
