import { escapeUTF8 } from 'entities/escape';
import { printable } from '../../env/input/input-error.ts';

/** Text that is known to be HTML. Any plain string is escaped wherever it is put. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** `false` and `null` stand for nothing, so that a part can be conditional. */
export type Content = Markup | string | number | false | null | readonly Content[];

/** Its values are safe between tags and in quoted attributes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(sourceOf)));
}

/** Data for the page's script. With no `<` in it, nothing can close its element. */
export function jsonScript(data: unknown): Markup {
  return new Markup(`<script type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`);
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  // A right-to-left override in a name would otherwise turn round the figures after it.
  return escapeUTF8(printable(String(content).replaceAll(/\s/g, ' ')));
}
