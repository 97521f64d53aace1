import { createRequire } from 'node:module';

/** The little of the DOM that tests read. */
export interface Element {
  readonly textContent: string;
  getAttribute(name: string): string | null;
  querySelectorAll(selectors: string): Iterable<Element>;
}

export interface OpenReport {
  /** Whatever the page's scripts threw or logged. */
  readonly complaints: readonly string[];
  find(selectors: string): Element[];
  texts(selectors: string): string[];
}

const { JSDOM, VirtualConsole } = createRequire(import.meta.url)('jsdom');

/** Parses a report and runs its scripts, as a browser would. Nothing is laid out, so every plot is given one size. */
export function openReport(html: string): OpenReport {
  const complaints: string[] = [];
  const virtualConsole = new VirtualConsole();
  for (const kind of ['jsdomError', 'warn', 'error'])
    virtualConsole.on(kind, (what: unknown) => complaints.push(String(what)));

  function ResizeObserver(onResize: (boxes: object[]) => void) {
    return { observe: (target: Element) => onResize([{ target, contentRect: { width: 480, height: 320 } }]) };
  }
  const beforeParse = (window: object) => Object.assign(window, { ResizeObserver });
  const document: Element = new JSDOM(html, { runScripts: 'dangerously', virtualConsole, beforeParse }).window.document;
  const find = (selectors: string) => [...document.querySelectorAll(selectors)];
  return { complaints, find, texts: (selectors) => find(selectors).map(({ textContent }) => textContent) };
}
