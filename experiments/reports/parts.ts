// The pieces that every page is put together from.
import type { Estimate } from '../summaries.ts';
import { range, type Format } from './format.ts';
import { markup, type Content, type Markup } from './markup.ts';
import type { Colour } from './plot.ts';

export interface Page {
  /** What was run, such as "Comparison". */
  readonly kind: string;
  readonly title: string;
  /** The title with markup, where it has any. */
  readonly heading?: Content;
  /** The conditions of the run, each in a few words. */
  readonly facts: readonly string[];
  /** The answer, in a sentence or two. */
  readonly lead: string;
  readonly body: Content;
}

/** Someone or something that keeps one colour throughout a page. */
export interface Series {
  readonly name: string;
  readonly colour: Colour;
}

/** A user's name on one line: cut short where it does not fit, and whole when pointed at. */
export function name(text: string): Markup {
  return markup`<bdi class="name" title="${text}">${text}</bdi>`;
}

export function keyed(series: Series): Markup {
  return markup`<span class="keyed"><i style="background:${series.colour}"></i>${name(series.name)}</span>`;
}

export function legend(series: readonly Series[]): Markup {
  return markup`<div class="legend">${series.map(keyed)}</div>`;
}

export function versus(first: Series, second: Series): Markup {
  return markup`${keyed(first)} <span class="versus">v</span> ${keyed(second)}`;
}

/** A titled part of the page. Its note says how to read it. */
export function card(title: string, note: string, content: Content): Markup {
  return markup`<section class="card"><h2>${title}</h2><p class="note">${note}</p>${content}</section>\n`;
}

/** Cards or plots next to each other, where there is room. */
export function sideBySide(...parts: Content[]): Markup {
  return markup`<div class="side-by-side">${parts}</div>`;
}

export function captioned(caption: Content, content: Content): Markup {
  return markup`<figure><figcaption>${caption}</figcaption>${content}</figure>`;
}

/** Stands where a plot would have nothing to show. */
export function nothing(sentence: string): Markup {
  return markup`<p class="nothing">${sentence}</p>`;
}

/** The page's headline figures. */
export function tiles(...parts: Content[]): Markup {
  return markup`<dl class="tiles">${parts}</dl>`;
}

export function tile(label: Content, value: string, note: string): Markup {
  return markup`<div><dt>${label}</dt><dd><strong>${value}</strong>${note}</dd></div>`;
}

export function estimateTile(label: Content, { value, interval }: Estimate, format: Format): Markup {
  return tile(label, format(value), range(interval, format));
}

/** The first cell of a row names it, and the rest are figures. */
export function table(header: readonly Content[], rows: readonly (readonly Content[])[]): Markup {
  const head = header.map((cell) => markup`<th scope="col">${cell}</th>`);
  const body = rows.map(
    ([label, ...cells]) =>
      markup`<tr><th scope="row">${label}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return scrolling(markup`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`);
}

/** For what may be wider than the page. */
export function scrolling(content: Content): Markup {
  return markup`<div class="scrolling">${content}</div>`;
}

export function factsOf({ facts }: Page): Markup {
  return markup`<ul class="facts">${facts.map((fact) => markup`<li>${name(fact)}</li>`)}</ul>`;
}

/** A whole page inside another, closed until it is asked for. */
export function folded(label: string, page: Page): Markup {
  return markup`<details><summary>${name(label)}</summary><h3>${page.heading ?? page.title}</h3><p class="lead">${page.lead}</p>${factsOf(page)}${page.body}</details>\n`;
}
