import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { READY_TEAMS } from '../../env/teams/ready-teams.ts';
import { loadTeam } from '../files/load.ts';
import { sign } from '../matches/signature.ts';
import { storyOf } from '../replay/retell.ts';
import { contentsOf, inScratch, InThread, rowsOf, scratch, scratchFile, SMALL } from '../runs/runs.test-kit.ts';
import { compare, simulate } from '../studies/commands.ts';
import { auditLeague } from './audit.ts';
import { league } from './league.ts';

const THREE = { contestants: ['quick@human', 'quick@undead', 'quick@skaven'], ...SMALL };
const NO_MVPS = { name: 'no-mvps', extends: 'classic', league: { awards: { mvps: 0 } } };

test('in long leagues, money, points and ratings add up, rosters stay legal, and the hurt and dead do not play', async () => {
  const race = fc.constantFrom(...READY_TEAMS.map(({ name }) => name));
  const club = fc.tuple(race, fc.constantFrom('default', 'random'));
  const leagues = fc.asyncProperty(fc.array(club, { minLength: 3, maxLength: 5 }), fc.nat(), async (clubs, seed) => {
    const contestants = clubs.map(([team]) => `quick@${team}`);
    const request = { contestants, managers: clubs.map(([, manager]) => manager), seasons: 12 };
    const { folder } = await league(request, inScratch({ seed }));
    expect(auditLeague(folder).fates.keys().toArray()).toEqual(expect.arrayContaining(['dead', 'serious injury']));
  });
  await fc.assert(leagues, { numRuns: 4, seed: 1, endOnFailure: true });
});

test('the audit notices a wrong treasury', async () => {
  const { folder } = await league({ contestants: ['quick@orc', 'quick@dwarf'] }, inScratch());
  const [, { home_treasury: home, away_treasury: away }] = rowsOf(folder);
  const path = join(folder, 'matches.csv');
  const lines = readFileSync(path, 'utf8').split('\n');
  writeFileSync(path, lines.with(2, lines[2].replace(`,0,0,${home},${away},`, `,0,0,${home}1,${away},`)).join('\n'));
  expect(() => auditLeague(folder)).toThrow('Match 2, home side');
});

describe('saving', () => {
  const request = { ...THREE, seasons: 3, repeats: 2, versusRules: NO_MVPS, record: true };

  test('stopped again and again, on any number of workers, it ends with the bytes of an unbroken run', async () => {
    const whole = await league(request, inScratch());
    const out = scratch();
    for (const [concurrency, after] of [
      [1, 1],
      [5, 10],
      [2, 17],
      [3, 47],
    ]) {
      const stop = new AbortController();
      const onProgress = ({ played }) => played >= after && stop.abort();
      const options = { out, resume: true, runner: new InThread(concurrency), signal: stop.signal, onProgress };
      await league(request, inScratch(options)).catch(() => {});
    }
    await league(request, inScratch({ out, resume: true }));
    expect(contentsOf(out)).toEqual(contentsOf(whole.folder));
  });

  test('more seasons are added without playing the earlier ones again, and fewer are refused', async () => {
    const whole = await league(request, inScratch());
    const { folder: out } = await league({ ...request, seasons: 2 }, inScratch());
    let fresh = 0;
    await league(request, inScratch({ out, resume: true, onProgress: (progress) => (fresh += progress.fresh) }));
    expect(fresh).toBe(whole.summary.matches / 3);
    await expect(league({ ...request, seasons: 2 }, inScratch({ out, resume: true }))).rejects.toThrow('3 or more');
    expect(contentsOf(out)).toEqual(contentsOf(whole.folder));
  });

  test('a slow round is on disk before the next begins', async () => {
    const out = scratch();
    const saved = [];
    const runner = new InThread();
    const run = runner.run.bind(runner);
    runner.run = async (kind, work) => {
      const path = join(out, 'checkpoint.json');
      if (work.matches[0]?.round === 2) saved.push(JSON.parse(readFileSync(path, 'utf8')));
      return run(kind, work);
    };
    await league(THREE, inScratch({ out, runner }));
    expect(saved).toMatchObject([{ played: 1, state: { version: 1 } }]);
  });

  test('a saved league of another version is refused', async () => {
    const { folder: out } = await league(THREE, inScratch());
    const path = join(out, 'checkpoint.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace('"version":1', '"version":2'));
    await expect(league(THREE, inScratch({ out, resume: true }))).rejects.toThrow('league of version 2');
  });
});

describe('team files', () => {
  const VETERANS = `race,team,number,name,position,skills,spp,injuries,treasury,apothecary
    orc,=../Old Guard,1,Grim,Blitzer,"Guard, +1 ST",24,"N, M",140k,yes
    orc,,2,"Gash, Jr",Thrower,,5,-1 MA
    orc,,3,,Lineman`;

  test('experience, injuries and gold come in, and what goes out plays on', async () => {
    const contestants = [`quick@${scratchFile('old.csv', VETERANS)}`, 'quick@human'];
    const { folder, summary } = await league(
      { contestants, managers: { priorities: [], freebooters: 'never' } },
      inScratch(),
    );
    const [first] = rowsOf(folder);
    const end = first.home === 'quick@human' ? 'away' : 'home';
    expect(first[`${end}_treasury`] - first[`${end}_paid`] + +first[`${end}_spent`] + +first[`${end}_gold_lost`]).toBe(
      140_000,
    );
    const grim = rowsOf(folder, 'appearances.csv').filter(({ name }) => name === 'Grim');
    expect(grim.map(({ match }) => match)).not.toContain('1');
    expect(rowsOf(folder, 'players.csv')).toContainEqual(
      expect.objectContaining({ name: 'Gash, Jr', starting_spp: '5' }),
    );

    const [json, other] = summary.rosters.map(({ file }) => join(folder, file));
    const csv = json.replace(/json$/, 'csv');
    expect(json).toBe(join(folder, 'teams/old-guard.json'));
    expect(loadTeam(csv)).toEqual(loadTeam(json));
    const pairing = { contestants: [`quick@${csv}`, `quick@${other}`], ...SMALL };
    expect((await simulate({ ...pairing, matches: 2 }, inScratch())).summary.matches).toBe(2);
    expect((await compare({ ...pairing, pairs: 1 }, inScratch())).summary.matches).toBe(2);
    expect((await league(pairing, inScratch())).summary.teams[1].ratings[0].value).toBe(summary.rosters[1].rating);
  });

  test('a new team banks what is left of its budget', async () => {
    const { summary } = await league({ ...THREE, rules: { budget: 1_100_000 } }, inScratch());
    expect(summary.teams.map(({ ratings }) => ratings[0].value)).toEqual([110, 110, 110]);
  });

  test('an edit to a team that the league wrote is neither ignored nor lost', async () => {
    const { folder: out } = await league(THREE, inScratch());
    scratchFile('teams/human.csv', VETERANS, out);
    const kept = contentsOf(out);
    const resumed = league({ ...THREE, seasons: 2 }, inScratch({ out, resume: true }));
    await expect(resumed).rejects.toThrow('human.csv has been edited');
    expect(contentsOf(out)).toEqual(kept);
  });

  test('a folder of the user’s own teams is left alone', async () => {
    const out = scratch();
    scratchFile('teams', 'mine', out);
    await expect(league(THREE, inScratch({ out }))).rejects.toThrow('holds teams already');
  });
});

describe('repeats', () => {
  test('title odds and growth are those of standings.csv, and the first repeat is the league played alone', async () => {
    const { folder, summary } = await league({ ...THREE, seasons: 2, repeats: 12 }, inScratch());
    const rows = rowsOf(folder, 'standings.csv').filter(({ team }) => team === 'quick@human');
    const [{ titleOdds, growth, ratings }] = summary.teams;
    expect(titleOdds.value).toBe(rows.filter(({ finish }) => finish === 'champion').length / 24);
    expect(growth.value).toBeCloseTo(rows.slice(12).reduce((sum, { rating }) => sum + (rating - 100), 0) / 12);
    for (const { value, interval } of [titleOdds, growth, ratings[2]]) {
      expect(interval[0] < value && value < interval[1]).toBe(true);
    }
    const alone = (await league({ ...THREE, seasons: 2 }, inScratch())).summary;
    expect([alone.tables, alone.rosters]).toEqual([summary.tables, summary.rosters]);
    expect(alone.teams[0].growth.interval).toBeNull();
  });

  test('a house rule shows as a change, and the same rules as none', async () => {
    const changesUnder = async (versusRules) =>
      (await league({ ...THREE, repeats: 12, versusRules }, inScratch())).summary;
    const { versus, verdict } = await changesUnder(NO_MVPS);
    expect(versus.changes.measures.rolls.interval[1]).toBeLessThan(0);
    expect(verdict).toMatch(/differ in awards\. Under no-mvps, these clearly change: .*Star Player rolls/);
    const same = await changesUnder('classic');
    expect(Object.values(same.versus.changes.measures).filter(({ value }) => value !== 0)).toEqual([]);
  });

  test('teams are grouped by coach and by manager', async () => {
    const contestants = ['quick@orc', 'random@orc', 'quick@orc'];
    const request = { ...SMALL, contestants, managers: ['random', 'default', 'default'], repeats: 8 };
    const { coaches, managers, teams } = (await league(request, inScratch())).summary;
    expect(coaches.map(({ name }) => name)).toEqual(['quick', 'random']);
    expect(coaches[1].score.interval[1]).toBeLessThan(0.5);
    expect(2 * coaches[0].score.value + coaches[1].score.value).toBeCloseTo(1.5);
    expect(managers[1].titles).toBe(teams[1].titles + teams[2].titles);
  });
});

test('any match replays, in any repeat and under either ruleset', async () => {
  const request = { ...THREE, seasons: 2, repeats: 2, versusRules: 'standard', managers: 'random' };
  const signature = { engine: await sign('engine'), quick: await sign('quick') };
  const { folder } = await league(request, inScratch({ runner: Object.assign(new InThread(), { signature }) }));
  const rows = rowsOf(folder);
  for (const row of [rows[0], rows[18], rows.at(-1)]) {
    const { title, moments } = await storyOf(folder, Number(row.match), { thoughts: false });
    expect(title).toContain(`season ${row.season}`);
    expect(moments.findLast(({ change }) => change?.score).change.score).toEqual([
      Number(row.home_score),
      Number(row.away_score),
    ]);
  }
});

describe('a user’s manager', () => {
  const managed = (source, options = inScratch()) =>
    league({ ...THREE, managers: scratchFile('mine.mjs', source) }, options);

  test('makes the choices that he exports, on copies that he may change', async () => {
    const { summary } = await managed(`export default class {
      buy({ team, race }, offers) {
        team.players.length = race.positions.length = 0;
        return offers.sort((a, b) => a.cost - b.cost).find(({ name }) => name === 'Cheerleader')?.name;
      }
    }`);
    for (const { cheerleaders, players } of summary.rosters)
      expect(Math.min(cheerleaders, players.length)).toBeGreaterThan(1);
  });

  test.each([
    [
      'export const buy = () => "Dragon";',
      /mine.mjs, managing .* in match 1: .*buy returned "Dragon", but the options were/,
    ],
    ['export const buy = "Wizard", hire = () => null;', /buy must be a function, not "Wizard"/],
    ['export const draw = async () => "Magic Items";', /draw returned a promise/],
    ['\nexport function dismiss() { throw new Error("No idea"); }', /dismiss threw an error: No idea \(line 2\)/],
  ])('%j is named with its fault', async (source, message) => {
    await expect(managed(source)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  test('that does not load is refused before a folder is made', async () => {
    const out = join(scratch(), 'run');
    await expect(managed('export const by = 1;', inScratch({ out }))).rejects.toThrow(
      /could not be loaded.*hire, draw/,
    );
    expect(existsSync(out)).toBe(false);
  });
});

test.each([
  [{ managers: ['default', 'random'] }, /one for each of the 3, not 2/],
  [{ managers: 'defualt' }, /Did you mean "default"/],
  [{ trophy: 'World Cup' }, /Unknown trophy/],
  [{ contestants: ['orc'] }, /contestants/],
  [{ repeats: 40_000 }, /120,000 teams between them/],
  [{ seasons: 0 }, /seasons/],
])('%j is refused', async (request, message) => {
  await expect(league({ ...THREE, ...request }, inScratch())).rejects.toThrow(message);
});
