import { Match, type MatchOptions } from '../../env/match.ts';
import type { View } from '../../env/view.ts';
import type { Choices } from './choices.ts';
import { LegalMenu, type Menu } from './menu.ts';
import { coachFromPolicy } from './policy.ts';

/** Draws evenly among the candidates. */
const WANDERER = coachFromPolicy({ logits: ({ actions }) => new Float32Array(actions.length) }, { temperature: 1 });

/** The view at each decision of a match of aimless play. It is live, so use it before asking for the next. */
export function* viewsOf(options: MatchOptions): Generator<View> {
  const match = new Match(options);
  while (!match.over) {
    const view = match.view(match.side);
    yield view;
    match.apply(WANDERER.decide(view), 'path');
  }
}

/** Views that last, of the first decisions of a small match. */
export function someViews(count: number, seed = 1): View[] {
  return viewsOf({ home: 'human', away: 'orc', pitch: 3, rules: 'classic', seed })
    .take(count)
    .map((view) => view.fork(seed).view(view.side))
    .toArray();
}

/** Those of the views' decisions that offer a choice. */
export function choicesAt(views: readonly View[], menu: Menu = new LegalMenu()): Choices {
  menu.clear();
  for (const view of views) menu.add(view);
  return menu.describe();
}
