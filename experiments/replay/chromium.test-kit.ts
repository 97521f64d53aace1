import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { LAPTOP, launchChromium } from './launch.test-kit.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** For `expect.poll`, on a busy machine. */
export const PATIENTLY = { timeout: 60_000 };

/** A name that would run, or break the page, if it were ever taken for markup. */
export const HOSTILE_NAME = '<script>throw 1</script>';

/** Call it once in a test file. The function that it returns opens a page, and fails the test on any error there. */
export function useChromium(): (url: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());

  return async (url, options) => {
    browser ??= launchChromium();
    const page = await (await browser).newPage({ ...LAPTOP, reducedMotion: 'reduce', ...options });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(url) || faults.push(`It asked for ${request.url()}`));
    onTestFinished(async () => {
      const seen = [...faults];
      await page.close();
      expect(seen).toEqual([]);
    });
    await page.goto(url);
    await page.waitForSelector('.pitch');
    return page;
  };
}

/** All that the page shows of the position. */
export function positionOn(page: Page): Promise<string[]> {
  return page
    .locator('.score, .tracks, .figure, .ball, .dugouts')
    .evaluateAll((parts) => parts.map((part) => part.outerHTML));
}
