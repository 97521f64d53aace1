/** Serves one live match to this machine's browser. Every answer comes from memory: no path reaches the disk. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { InputError } from '../../env/input/input-error.ts';
import { PATHS, type Order } from '../../viewer/play/protocol.ts';
import { PLAY } from '../replay/bundles.ts';
import { replayPage, viewerPage } from '../replay/page.ts';
import type { LiveMatch } from './live-match.ts';

const LOOPBACK = '127.0.0.1';
/** Another name would be some site's own, pointed here so that its pages count as ours. A tunnel may change the port. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
/** The longest order, a whole set-up, takes about 150. */
const MOST_ORDER_BYTES = 4096;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

const orderSchema: z.ZodMiniType<Order> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('act'), at: z.int(), actions: z.array(z.int()) }),
  z.object({ kind: z.literal('ready'), at: z.int() }),
  z.object({ kind: z.literal('hint'), at: z.int() }),
  z.object({ kind: z.literal('clock'), on: z.boolean() }),
]);

function open(response: ServerResponse, status: number, type: string): ServerResponse {
  return response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` });
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  open(response, status, 'text/plain').end(`${reason}\n`);
}

async function takeOrder(live: LiveMatch, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!(Number(request.headers['content-length']) <= MOST_ORDER_BYTES)) {
    return refuse(response, 413, `An order must state its length, which is at most ${MOST_ORDER_BYTES} bytes.`);
  }
  const order = orderSchema.safeParse(await json(request).catch(() => undefined));
  if (!order.success) return refuse(response, 400, 'That is not an order.');
  const answer = await live.obey(order.data);
  open(response, 200, 'application/json').end(JSON.stringify(answer ?? null));
}

async function answer(live: LiveMatch, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { host = '', origin } = request.headers;
  // A browser names the page behind every POST, and behind every request that another site could read.
  const isOwn = origin === undefined ? request.method === 'GET' : origin === `http://${host}`;
  if (!OWN_HOST.test(host) || !isOwn) return refuse(response, 403, 'This match is served only to its own page.');

  switch (`${request.method} ${request.url?.split('?')[0]}`) {
    case `GET ${PATHS.page}`:
      open(response, 200, 'text/html').end(viewerPage('Play', PLAY, 'self', []));
      return;
    case `GET ${PATHS.news}`: {
      if (response.closed) return;
      open(response, 200, 'text/event-stream');
      using _watching = live.watch((news) => response.write(`data: ${JSON.stringify(news)}\n\n`));
      await once(response, 'close');
      return;
    }
    case `POST ${PATHS.orders}`:
      return takeOrder(live, request, response);
    case `GET ${PATHS.replay}`:
      if (!live.match.over) return refuse(response, 404, 'The replay is made when the match is over.');
      open(response, 200, 'text/html').end(replayPage(live.story));
      return;
    default:
      return refuse(response, 404, 'There is no such page.');
  }
}

export class MatchServer implements Disposable {
  readonly #live = Promise.withResolvers<LiveMatch>();
  readonly #server: Server = createServer((request, response) => {
    this.#live.promise
      .then((live) => answer(live, request, response))
      .catch((error: Error) => (response.headersSent ? response.destroy() : refuse(response, 500, error.message)));
  });

  /** Port 0 is any that is free. */
  static async listen(port: number): Promise<MatchServer> {
    const made = new MatchServer();
    try {
      await once(made.#server.listen(port, LOOPBACK), 'listening');
    } catch (error) {
      throw new InputError(`Cannot serve on port ${port}. Choose another with --port. (${(error as Error).message})`);
    }
    return made;
  }

  get url(): string {
    return `http://${LOOPBACK}:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** Requests wait until this has been called. */
  show(live: LiveMatch): void {
    this.#live.resolve(live);
  }

  [Symbol.dispose](): void {
    this.#server.close().closeAllConnections();
  }
}
