import { chromium, type Browser } from 'playwright-core';

export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** Debian's, unless `CHROMIUM` names another. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
}
