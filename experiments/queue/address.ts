import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import type { RedisOptions } from 'ioredis';
import { InputError } from '../../env/input/input-error.ts';

const DEFAULT_PORT = 6379;

/** Where a queue's Redis server is. Only `options` gives its password away. */
export class Address {
  /** The URL without its user and password. */
  readonly name: string;
  readonly #options: RedisOptions;

  constructor(text: string, passwordApart = process.env.TACKLEZONE_QUEUE_PASSWORD) {
    const url = URL.parse(text);
    // An unescaped / ? or # ends the host early, and leaves pieces of the password anywhere. So the text is never shown.
    if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname + url.search + url.hash)) {
      throw new InputError(
        'The queue must be a URL of the form redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. In a password, write / as %2F, ? as %3F and # as %23.',
      );
    }
    const host = url.hostname.replaceAll(/[[\]]/g, '');
    const port = Number(url.port || DEFAULT_PORT);
    const db = Number(url.pathname.slice(1));
    // As for redis-cli, a lone word before the @ is a password.
    const [username, password] =
      url.password || passwordApart
        ? [unescape(url.username), unescape(url.password) || passwordApart]
        : ['', unescape(url.username)];
    const tls = url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined;
    this.name = `${url.protocol}//${url.hostname}:${port}${db ? `/${db}` : ''}`;
    this.#options = { host, port, db, username, password, tls };
  }

  get options(): RedisOptions {
    return this.#options;
  }

  /** An error in words that are safe to print. A server may quote the command that it refuses, password and all. */
  explain(error: unknown): string {
    const { message, code } = error as NodeJS.ErrnoException;
    const text = (message || code || String(error)).replace(/\.$/, '');
    const { password } = this.#options;
    return password ? text.replaceAll(password, '***') : text;
  }
}
