/** The page's line to its server, which holds the match. */
import { fixtureOf, type Fixture } from '../../env/fixture.ts';
import type { Programme, Thought } from '../../env/story/story.ts';
import { Reel } from '../parts/reel.ts';
import { PATHS, type News, type Order } from './protocol.ts';

/** All that the page has heard. The reel stays the same object for as long as the stream lasts. */
export interface Heard {
  readonly programme: Programme;
  readonly fixture: Fixture;
  readonly reel: Reel;
  readonly news: News;
  /** When the news came, by `performance.now()`. */
  readonly time: number;
  readonly connected: boolean;
  /** Counts the streams, since each tells the match from its start. */
  readonly stream: number;
}

/** The browser opens the stream again by itself whenever it breaks. */
export function listen(onHeard: (heard: Heard) => void): void {
  const source = new EventSource(PATHS.news);
  let heard: Heard | undefined;
  source.addEventListener('message', ({ data }) => {
    const news: News = JSON.parse(data);
    const { billing } = news;
    const lasting = billing
      ? {
          programme: billing.programme,
          fixture: fixtureOf(billing.settings),
          reel: new Reel(),
          stream: (heard?.stream ?? 0) + 1,
        }
      : heard!;
    lasting.reel.add(news.moments);
    onHeard((heard = { ...lasting, news, time: performance.now(), connected: true }));
  });
  source.addEventListener('error', () => heard && onHeard((heard = { ...heard, connected: false })));
}

/** Null where the order has no answer, and undefined where it failed. */
export async function order(given: Order): Promise<Thought | null | undefined> {
  try {
    const response = await fetch(PATHS.orders, { method: 'POST', body: JSON.stringify(given) });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}
