/** Holds a finished league's files against each other and against the card. It is for tests and the soak. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { isFit } from '../../env/league/roster.ts';
import { bandOf, DEEDS, LEAGUE_CARD, winningsModifier } from '../../env/league/tables.ts';
import { STANDARD } from '../../env/rulesets/ruleset.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../env/state/terms.ts';
import { checkTeam } from '../../env/teams/check.ts';
import { positionOf, raceOf } from '../../env/teams/races.ts';
import { teamOf, type Team } from '../../env/teams/team.ts';
import { teamCost } from '../../env/teams/value.ts';
import { loadTeam } from '../files/load.ts';
import type { Row } from '../replay/results.ts';
import { FILES } from '../runs/files.ts';
import { unpackTeam } from './dossier.ts';
import type { LeagueSummary } from './summary.ts';

/** How often each was seen. */
export type Seen = Record<'cards' | 'injuries' | 'fates' | 'gains' | 'purchases', Map<string, number>>;

/** One side of a match, as the files tell it. */
interface Showing {
  /** A number in the side's own columns of `matches.csv`. */
  own(this: void, column: string): number;
  readonly row: Row;
  readonly side: Side;
  readonly fielded: Team;
  readonly appearances: readonly Row[];
}

const isGuest = ({ name }: { readonly name: string }) => /\((freebooter|borrowed)\)$/.test(name);
const totalOf = (rows: readonly Row[], column: string) => rows.reduce((sum, row) => sum + Number(row[column]), 0);
const listIn = (cell: string) => cell.replace(/^'/, '').split(', ').filter(Boolean);

function ratingOf(team: Team): number {
  const spp = team.players.reduce((sum, player) => sum + player.spp, 0);
  return Math.floor((teamCost(team) + team.treasury) / 10_000) + Math.floor(spp / 5);
}

function checkMatch({ own, row, side, fielded, appearances }: Showing): void {
  const otherRating = Number(row[`${SIDE_NAMES[1 - side]}_rating`]);
  const { cards, mvps } = bandOf(LEAGUE_CARD.handicap, Math.max(0, otherRating - own('rating')));
  assert.deepEqual([own('bonus_cards'), own('bonus_mvps')], [cards, mvps], 'handicap');
  const modifier = winningsModifier(LEAGUE_CARD, Number(row.gate), own('rating'));
  const die = own('winnings') / 10_000 - modifier - Number(row.winner === SIDE_NAMES[side]);
  assert.ok(Number.isInteger(die) && die >= 1 && die <= 6, 'winnings');
  assert.ok(row.stage === 'regular' || row.winner !== 'draw', 'a play-off has a winner');

  assert.ok(appearances.length >= 11 && fielded.players.length <= 16, 'from 11 to 16 turn up');
  const roster = { ...fielded, players: fielded.players.filter(({ name }) => !name.endsWith('(borrowed)')) };
  // A team that has played may cost any amount, even if all who earned points have since died.
  const veteran = { ...roster.players[0], injuries: [...roster.players[0].injuries, 'N' as const] };
  assert.deepEqual(checkTeam({ ...roster, players: roster.players.with(0, veteran) }, STANDARD).faults, []);

  const conceded = row.winner === SIDE_NAMES[1 - side] && totalOf(appearances, 'mvps') === 0;
  if (!conceded) assert.equal(totalOf(appearances, 'mvps'), 1 + mvps, 'MVPs');
  for (const { name, position, spp, ...deeds } of appearances) {
    const earnsNone = name.endsWith('(borrowed)') || positionOf(raceOf(fielded.race), position).kind === 'star';
    const earned = [1, 2, 2, 3, 5].reduce((sum, each, deed) => sum + each * Number(deeds[DEEDS[deed]]), 0);
    assert.equal(Number(spp), earnsNone ? 0 : earned, `${name}'s points`);
  }
}

/** From one of a team's matches to its next. */
function checkSequel(last: Showing, { own, row, side, fielded, appearances }: Showing): void {
  const income = own('paid') + own('prize') - own('spent') - own('gold_lost');
  assert.equal(own('treasury'), last.own('treasury') + income, 'treasury');
  assert.ok(own('treasury') >= 0 && own('fan_factor') >= 1);
  assert.equal(fielded.fanFactor, last.own('fan_factor'));
  if (!fielded.players.some(isGuest)) {
    assert.equal(own('rating'), last.own('new_rating'), 'rating');
    // A wizard who is only lent is no part of it.
    assert.ok([fielded, { ...fielded, wizard: false }].map(ratingOf).includes(own('rating')), 'rating');
  }

  const playing = new Set(appearances.map(({ player }) => player));
  for (const { player, name, fate } of last.appearances.filter((appearance) => appearance.player !== '')) {
    if (fate === 'dead' || fate === 'serious injury') assert.ok(!playing.has(player), `${name} is not fit`);
  }
  const hurt = last.appearances.filter(({ fate }) => fate === 'serious injury').map(({ number }) => Number(number));
  for (const player of fielded.players) {
    const plays = appearances.some(({ number }) => Number(number) === player.number);
    assert.equal(plays, isFit(player), `${player.name} at ${row[SIDE_NAMES[side]]}`);
    assert.ok(plays || hurt.includes(player.number) || player.injuries.includes('N'), `${player.name} has no excuse`);
  }
}

function checkCareer(career: Row, appearances: readonly Row[]): void {
  const { name, spp, title, rolls, status } = career;
  assert.equal(Number(career.matches), appearances.length);
  for (const deed of DEEDS) assert.equal(Number(career[deed]), totalOf(appearances, deed), `${name}'s ${deed}`);
  assert.equal(Number(spp), Number(career.starting_spp) + totalOf(appearances, 'spp'), `${name}'s points`);
  const band = bandOf(LEAGUE_CARD.experience, Number(spp));
  assert.deepEqual([title, Number(rolls)], [band.title, band.rolls]);
  const death = appearances.findIndex(({ fate }) => fate === 'dead');
  assert.equal(death, status === 'dead' ? appearances.length - 1 : -1, `${name}'s death`);
  if (status === 'dead' || career.starting_spp !== '0') return;
  assert.equal(appearances.flatMap(({ gains }) => listIn(gains)).length, band.rolls, `${name}'s rolls`);
}

/** Throws at the first fault. The run must be on the full pitch, under the card, with legal teams and plain names. */
export function auditLeague(folder: string): Seen {
  const text = (file: string) => readFileSync(join(folder, file), 'utf8');
  const rows = (file: string): Row[] => parse(text(file), { columns: true });
  const lineups = text(FILES.lineups).split('\n');
  const bySide = Map.groupBy(rows(FILES.appearances), ({ match, side }) => `${match} ${side}`);
  const byPlayer = new Map<string, Row[]>();
  const latest = new Map<string, Showing>();
  const seen: Seen = {
    cards: new Map(),
    injuries: new Map(),
    fates: new Map(),
    gains: new Map(),
    purchases: new Map(),
  };
  function note(kind: keyof Seen, cell: string): void {
    for (const name of listIn(cell)) seen[kind].set(name, (seen[kind].get(name) ?? 0) + 1);
  }

  for (const [index, row] of rows(FILES.matches).entries()) {
    assert.equal(Number(row.match), index + 1);
    const { teams } = JSON.parse(lineups[index]);
    for (const side of SIDES) {
      const end = SIDE_NAMES[side];
      const team = `${row.league} ${row[end]}`;
      const appearances = bySide.get(`${row.match} ${end}`)!;
      const own = (column: string) => Number(row[`${end}_${column}`]);
      const showing = { own, row, side, appearances, fielded: teamOf(unpackTeam(teams[side])) };
      try {
        checkMatch(showing);
        if (latest.has(team)) checkSequel(latest.get(team)!, showing);
      } catch (cause) {
        throw new Error(`Match ${row.match}, ${end} side`, { cause });
      }
      latest.set(team, showing);
      note('cards', row[`${end}_cards_played`]);
      note('purchases', row[`${end}_bought`]);
      for (const appearance of appearances) {
        byPlayer.getOrInsert(`${team} ${appearance.player}`, []).push(appearance);
        note('injuries', appearance.injury);
        note('fates', appearance.fate);
        note('gains', appearance.gains);
      }
    }
  }

  for (const career of rows(FILES.players)) {
    checkCareer(career, byPlayer.get(`${career.league} ${career.team} ${career.player}`) ?? []);
  }
  for (const { name, file } of (JSON.parse(text(FILES.summary)) as LeagueSummary).rosters) {
    const [team, { own }] = [loadTeam(join(folder, file)), latest.get(`1 ${name}`)!];
    assert.deepEqual([ratingOf(team), team.treasury], [own('new_rating'), own('treasury')], `${name}'s file`);
  }
  return seen;
}
