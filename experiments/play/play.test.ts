import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Act } from '../../env/actions/action.ts';
import { fixtureOf } from '../../env/fixture.ts';
import { Match } from '../../env/match.ts';
import { Decision } from '../../env/state/terms.ts';
import { sign } from '../matches/signature.ts';
import { storyOf } from '../replay/retell.ts';
import { InThread, scratch, scratchFile, SMALL } from '../runs/runs.test-kit.ts';
import { playJob } from './job.ts';
import { play } from './play.ts';
import { MatchServer } from './server.ts';

/** Serves a match, and watches it as the page does. */
async function sitDown(contestants, { out = scratch(), resume, clock = true, ...terms } = {}) {
  const job = playJob({ contestants, ...SMALL, ...terms });
  const server = await MatchServer.listen(0);
  const stop = new AbortController();
  const runner = Object.assign(new InThread(), { signature: { engine: await sign('engine') } });
  const run = play(job, server, { out, resume, clock, seed: 1, runner, signal: stop.signal });
  const settled = run.catch(() => {});
  async function leave() {
    stop.abort();
    await settled;
    server[Symbol.dispose]();
  }
  onTestFinished(leave);

  const { url } = server;
  const ask = (path, options = {}, body) =>
    new Promise((resolve, reject) =>
      request(url, { path, agent: false, ...options }, resolve)
        .on('error', reject)
        .end(body),
    );
  const post = (body, origin = new URL(url).origin) => ask('/orders', { method: 'POST', headers: { origin } }, body);
  const order = async (given) => JSON.parse(await text(await post(JSON.stringify(given))));

  async function watch() {
    const stream = await ask('/news');
    const lines = createInterface(stream)
      .on('error', () => {})
      [Symbol.asyncIterator]();
    const moments = [];
    async function until(holds) {
      for (;;) {
        const { value } = await lines.next();
        if (value === '') continue;
        const news = JSON.parse(value.slice('data: '.length));
        moments.push(...news.moments);
        if (holds(news)) return news;
      }
    }
    return { moments, until, close: () => stream.destroy() };
  }
  const matchIn = ({ position }) => new Match(fixtureOf(job.settings), 0).restore(Uint8Array.fromBase64(position));

  /** Answers with the last legal action, or ends the turn, until `stops` holds or the match is saved. */
  async function playOn(page, stops = () => false) {
    for (let at = -1; ;) {
      const news = await page.until((each) => each.saved || (each.position && each.at > at));
      if (news.saved || stops(matchIn(news), news)) return news;
      const legal = matchIn(news).legalActions();
      at = news.at;
      await order({ kind: 'act', at, actions: [legal.includes(Act.EndTurn) ? Act.EndTurn : legal.at(-1)] });
    }
  }
  return { out, url, run, ask, post, order, watch, matchIn, playOn, leave };
}

const atTurn = (match) => match.decision === Decision.Turn;

test.each([
  [
    ['human', 'orc'],
    [null, 'balanced'],
  ],
  [
    ['search@human', 'orc'],
    ['search', null],
  ],
  [
    ['human', 'me@orc'],
    [null, null],
  ],
  [
    ['quick@human', 'cage@orc'],
    ['quick', 'cage'],
  ],
])('%j is coached by %j', (contestants, names) => {
  expect(playJob({ contestants, ...SMALL }).coaches.map((coach) => coach?.name ?? null)).toEqual(names);
});

test('a finished match is saved with what its coach weighed, which the page was never told', async () => {
  const table = await sitDown(['human', 'orc']);
  const page = await table.watch();
  expect((await table.ask('/replay')).statusCode).toBe(404);
  const { saved } = await table.playOn(page);
  const { summary } = await table.run;
  const story = await storyOf(table.out, 1);
  expect(story.moments.findLast(({ change }) => change?.score).change.score).toEqual(
    summary.sides.map(({ score }) => score),
  );
  expect(story.moments.some(({ thought }) => thought)).toBe(true);
  expect(page.moments.some(({ thought }) => thought)).toBe(false);
  expect(await text(await table.ask('/replay'))).toBe(readFileSync(saved, 'utf8'));
});

test('an order that is late, doubled or illegal does nothing, and a hint changes nothing', async () => {
  const table = await sitDown(['human', 'me@orc']);
  const { at, position } = await table.playOn(await table.watch(), atTurn);
  await table.order({ kind: 'act', at: at - 1, actions: [Act.EndTurn] });
  await table.order({ kind: 'act', at, actions: [Act.Kick, Act.EndTurn] });
  expect((await table.order({ kind: 'hint', at })).candidates[0].words.length).toBeGreaterThan(0);
  expect(await (await table.watch()).until(() => true)).toMatchObject({ at, position });

  // The second is not played for the other side.
  await table.order({ kind: 'act', at, actions: [Act.EndTurn, Act.EndTurn] });
  expect((await (await table.watch()).until(() => true)).at).toBe(at + 1);
});

test('a stopped match resumes where it was, even if its last line was cut short', async () => {
  const first = await sitDown(['human', 'orc']);
  const { at, position } = await first.playOn(
    await first.watch(),
    (match) => atTurn(match) && match.state.turn(0) === 3,
  );
  await first.leave();
  appendFileSync(join(first.out, 'moves.jsonl'), '{"act');

  const second = await sitDown(['human', 'orc'], { out: first.out, resume: true });
  const news = await (await second.watch()).until((each) => each.position);
  const shown = (each) => [each.at, second.matchIn(each).state.ball, second.matchIn(each).state.zoned];
  expect(shown(news)).toEqual(shown({ at, position }));
  await second.playOn(await second.watch());
  expect((await storyOf(first.out, 1)).moments.at(-1).line.words[0]).toBe('Full time: ');
});

test('the page is not given the other side’s cards', async () => {
  const table = await sitDown(['human', 'orc'], { league: true });
  const page = await table.watch();
  const { billing } = await page.until(() => true);
  expect(billing.programme.teams.map(({ cards }) => cards)).toEqual([undefined, undefined]);
  const seen = table.matchIn(await table.playOn(await table.watch(), () => true));
  const real = new Match(seen.fixture, 1);
  expect(seen.hand(0)).toEqual(real.hand(0));
  expect(seen.hand(1)).not.toEqual(real.hand(1));
});

describe('the clock', () => {
  const timeouts = ({ moments }) => moments.filter(({ line }) => line?.words.includes(' runs out of time')).length;

  test('ends a turn once the page is ready, and never while it is off', async () => {
    const rules = scratchFile('brisk.json', { extends: 'classic', turnSeconds: 0.05 });
    const table = await sitDown(['human', 'me@orc'], { rules, clock: false });
    const page = await table.watch();
    const { at, decider } = await table.playOn(page, atTurn);
    await table.order({ kind: 'ready', at });
    await table.order({ kind: 'clock', on: true });
    expect((await page.until(({ clock }) => clock.on)).clock).toEqual({ on: true, running: false, milliseconds: 50 });
    await table.order({ kind: 'ready', at });
    expect(await page.until((news) => news.at > at)).toMatchObject({
      decider: 1 - decider,
      clock: { milliseconds: 50 },
    });
    expect(timeouts(page)).toBe(1);
  });

  test('stops when the last page closes, and keeps what was left', async () => {
    const table = await sitDown(['human', 'orc']);
    const page = await table.watch();
    const { at } = await table.playOn(page, atTurn);
    await table.order({ kind: 'ready', at });
    await page.until(({ clock }) => clock.running);
    page.close();
    await expect
      .poll(async () => {
        const next = await table.watch();
        const { clock } = await next.until(() => true);
        next.close();
        return !clock.running && clock.milliseconds < 240_000;
      })
      .toBe(true);
  });
});

test('a user’s module that fails is named, with its line, and the match is kept', async () => {
  const coach = scratchFile('broken.mjs', 'export function decide() {\n  throw new Error("no idea");\n}');
  const table = await sitDown([`${coach}@human`, 'quick@orc']);
  await expect(table.run).rejects.toThrow(/broken\.mjs failed: no idea \(line 2\)/);
  expect(existsSync(join(table.out, 'run.json'))).toBe(true);
});

test('the server is on loopback, and answers only its own page, and only with its own files', async () => {
  const table = await sitDown(['human', 'orc']);
  const statusOf = async (answer) => (await answer).statusCode;
  const order = JSON.stringify({ kind: 'clock', on: false });
  expect(table.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await statusOf(table.ask('/', { headers: { host: 'localhost:9' } }))).toBe(200);
  for (const path of ['/run.json', '/../package.json', '//', '/orders'])
    expect(await statusOf(table.ask(path))).toBe(404);
  expect(await statusOf(table.ask('/', { headers: { host: 'localhost.example' } }))).toBe(403);
  expect(await statusOf(table.ask('/news', { headers: { origin: 'http://other.example' } }))).toBe(403);
  expect(await statusOf(table.post(order, 'http://other.example'))).toBe(403);
  expect(await statusOf(table.ask('/orders', { method: 'POST' }, order))).toBe(403);
  expect(await statusOf(table.post('{"kind":'))).toBe(400);
  expect(await statusOf(table.post(order.padEnd(5000)))).toBe(413);
  expect(await statusOf(table.post(order))).toBe(200);
  await expect(MatchServer.listen(Number(new URL(table.url).port))).rejects.toThrow('Choose another with --port');
});
