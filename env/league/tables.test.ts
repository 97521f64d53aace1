/** Every cell and band edge of the card, copied from the card and put through the sequences that use it. */
import { describe, expect, test } from 'vitest';
import { rulesetOf } from '../rulesets/ruleset-of.ts';
import { STANDARD } from '../rulesets/ruleset.ts';
import { raceOf, STATS } from '../teams/races.ts';
import { teamRating } from '../teams/value.ts';
import { optionsFor } from './experience.ts';
import { after, before, teamLike } from './league.test-kit.ts';
import { bandOf, LEAGUE_CARD } from './tables.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** Humans with no re-rolls rate 85, and gold makes up the rest. */
const rated = (rating) => teamLike('human', { rerolls: 0, treasury: (rating - 85) * 10_000 });

test.each([
  [[0, 10], 0, 0],
  [[11, 20], 1, 0],
  [[21, 30], 1, 1],
  [[31, 50], 2, 1],
  [[51, 75], 2, 2],
  [[76, 100], 3, 2],
  [[101, 900], 3, 3],
])('a handicap of %j gives the lower-rated team %i cards and %i MVPs', (edges, cards, mvps) => {
  for (const gap of edges) {
    const [weak, strong] = [rated(100), rated(100 + gap)];
    const { sides, hands } = before({ home: strong, away: weak });
    expect(sides).toMatchObject([
      { rating: 100 + gap, bonusCards: 0, bonusMvps: 0 },
      { rating: 100, bonusCards: cards, bonusMvps: mvps },
    ]);
    expect(hands.map(({ length }) => length)).toEqual([2, 2 + cards]);
    const { awards } = after({ home: weak, away: strong });
    expect(awards.reduce((sum, award) => sum + award.mvps, 0)).toBe(1 + mvps);
  }
});

describe('winnings', () => {
  // prettier-ignore
  const RATINGS = [[85, 99], [100, 125], [126, 150], [151, 175], [176, 200], [201, 250], [251, 900]];

  // prettier-ignore
  test.each([
    [[0, 15_000],       [1, 0, 0, 0, 0, 0, 0]],
    [[15_001, 30_000],  [2, 1, 0, 0, 0, 0, 0]],
    [[30_001, 45_000],  [3, 2, 1, 0, 0, 0, 0]],
    [[45_001, 60_000],  [4, 3, 2, 1, 0, 0, 0]],
    [[60_001, 75_000],  [5, 4, 3, 2, 1, 0, 0]],
    [[75_001, 900_000], [6, 5, 4, 3, 2, 1, 0]],
  ])('a gate of %j adds %j, by rating', (gates, modifiers) => {
    for (const [column, edges] of RATINGS.entries()) {
      for (const home of edges.map(rated)) {
        const winnings = gates.map((gate) => after({ home, gate, dice: [3] }).winnings);
        expect(winnings, `rating ${teamRating(home)}`).toEqual(gates.map(() => (3 + modifiers[column]) * 10_000));
      }
    }
  });

  test.each(FACES)('a %i is that many ten thousands, and one more for a win', (face) => {
    const winnings = ['won', 'drawn', 'lost'].map((outcome) => after({ outcome, gate: 0, dice: [face] }).winnings);
    expect(winnings).toEqual([face + 1, face, face].map((pips) => pips * 10_000));
  });
});

test.each([
  [[11, 12, 13], 'Concussion', []],
  [[14, 15, 16], 'Broken Ribs', []],
  [[21, 22, 23], 'Groin Strain', []],
  [[24, 25, 26], 'Gouged Eye', []],
  [[31, 32, 33], 'Broken Jaw', []],
  [[34, 35, 36], 'Fractured Arm', []],
  [[41, 42, 43], 'Fractured Leg', []],
  [[44, 45, 46], 'Smashed Hand', []],
  [[51, 52], 'Damaged Back', ['N']],
  [[53, 54], 'Smashed Knee', ['N']],
  [[55, 56], 'Pinched Nerve', ['N']],
  [[61], 'Smashed Hip', ['-1 MA'], { ma: 6 }],
  [[62], 'Smashed Ankle', ['-1 MA'], { ma: 6 }],
  [[63], 'Smashed Collar Bone', ['-1 ST'], { st: 2 }],
  [[64], 'Broken Neck', ['-1 AG'], { ag: 2 }],
  [[65], 'Serious Concussion', ['-1 AV'], { av: 7 }],
  [[66], 'Fractured Skull', ['-1 AV'], { av: 7 }],
])('a D66 of %j is %s', (rolls, name, marks, stats?) => {
  for (const d66 of rolls) {
    expect(bandOf(LEAGUE_CARD.seriousInjuries, d66).name).toBe(name);
    const [blitzer] = after({ players: { 1: { fate: 'serious injury', d66 } } }).team.players;
    expect(blitzer).toMatchObject({ ma: 7, st: 3, ag: 3, av: 8, ...stats, injuries: [...marks, 'M'] });
  }
});

test.each([
  ['completions', 1],
  ['casualties', 2],
  ['interceptions', 2],
  ['touchdowns', 3],
])('%s earn %i each, and the MVP 5', (deed, each) => {
  const { team } = after({ players: { 1: { [deed]: 3 } }, dice: [1, 12] });
  expect(team.players.map(({ spp }) => spp)).toEqual([3 * each, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5]);
});

test.each([
  [0, 5, 'Rookie', 0],
  [6, 10, 'Experienced', 1],
  [11, 25, 'Veteran', 2],
  [26, 50, 'Star Player', 3],
  [51, 100, 'Star Player', 4],
  [101, 150, 'Star Player', 5],
  [151, 250, 'Star Player', 6],
  [251, 9000, 'Star Player', 7],
])('from %i to %i points he is a %s, with %i rolls in all', (least, most, title, rolls) => {
  const rollsFor = (spp, completions) =>
    after({ home: teamLike('human', {}, { spp }), away: rated(85), players: { 1: { completions } } }).awards[0].rolls
      .length;
  for (const spp of [least, most]) {
    expect(bandOf(LEAGUE_CARD.experience, spp).title).toBe(title);
    expect(rollsFor(0, spp)).toBe(rolls);
  }
  expect(rollsFor(least, most - least)).toBe(0);
  expect(rollsFor(Math.max(0, least - 1), 1)).toBe(Math.min(1, rolls));
});

describe('the Star Player roll', () => {
  const list = (text) => text.split(/,\s+/);
  const GENERAL = list(`Block, Dirty Player, Leader, Tackle, Pro, Strip Ball, Nerves of Steel, Dauntless, Frenzy, Kick,
    Pass Block, Shadowing, Sure Hands`);
  const AGILITY = list('Catch, Diving Tackle, Jump Up, Sprint, Diving Catch, Dodge, Leap, Side Step, Sure Feet');
  const PASSING = list('Accurate, Hail Mary Pass, Safe Throw, Dump-Off, Pass, Strong Arm');
  const STRENGTH = list('Break Tackle, Mighty Blow, Piling On, Guard, Multiple Block, Stand Firm');
  const PHYSICAL = list(`Big Hand, Claw, Extra Arms, Foul Appearance, Horns, Hypnotic Gaze, Prehensile Tail,
    Razor Sharp Fangs, Regeneration, Spikes, Stunty, Tentacles, Thick Skull, Two Heads, Very Long Legs`);
  const ANY = [...GENERAL, ...AGILITY, ...PASSING, ...STRENGTH];

  function options(race, player, faces, rules = STANDARD) {
    const [rookie] = teamLike(race, { players: [player] }).players;
    return new Set(optionsFor(rookie, faces, raceOf(race), rules));
  }

  test.each(FACES.flatMap((first) => FACES.map((second) => [first, second])))('%i and %i', (first, second) => {
    const increase = { 10: ['+1 MA'], 11: ['+1 AG'], 12: ['+1 ST'] }[first + second];
    const [faces, lineman] = [[first, second], { position: 'Lineman' }];
    const usual = first === second ? [...(increase ?? []), ...ANY] : (increase ?? GENERAL);
    expect(options('human', lineman, faces)).toEqual(new Set(usual));
    expect(options('skaven', lineman, faces)).toEqual(new Set([...usual, ...(first === second ? PHYSICAL : [])]));
  });

  test.each([
    [[4, 6], { ma: 8 }],
    [[6, 5], { ag: 4 }],
    [[6, 6], { st: 4 }],
    [[1, 2], { skills: ['Dauntless'] }],
  ])('%j changes him', (faces, change) => {
    const improve = (_, offered) => offered.find((gain) => /^\+|Dauntless/.test(gain));
    const { team } = after({ players: { 1: { touchdowns: 2 } }, manager: { improve }, dice: [1, 12, ...faces] });
    expect(team.players[0]).toMatchObject({ ma: 7, st: 3, ag: 3, av: 8, skills: [], ...change });
  });

  test('a new skill is of his categories, and not one that he has or that is banned', () => {
    const thrower = { position: 'Thrower', skills: ['Block'] };
    const known = ['Block', 'Pass', 'Sure Hands', 'Pro'];
    const { bannedSkills } = rulesetOf({ bannedSkills: ['Pro'] });
    expect(options('human', thrower, [1, 2], { ...STANDARD, bannedSkills })).toEqual(
      new Set([...GENERAL, ...PASSING]).difference(new Set(known)),
    );
  });

  test('Chaos players mutate, and Chaos Dwarfs do not', () => {
    expect(options('chaos', { position: 'Beastman' }, [2, 2])).toContain('Claw');
    expect(options('chaos-dwarf', { position: 'Blocker' }, [2, 2])).not.toContain('Claw');
  });

  test('Right Stuff needs Stunty, and Throw Teammate ST 5', () => {
    expect(options('lizardmen', { position: 'Skink' }, [1, 2])).toContain('Right Stuff');
    expect(options('undead', { position: 'Mummy' }, [1, 2])).toContain('Throw Teammate');
    expect(options('orc', { position: 'Black Orc' }, [1, 1])).not.toContain('Throw Teammate');
  });

  test('an increase past +2, or past 10, becomes a normal skill', () => {
    expect(options('human', { position: 'Lineman', ma: 7 }, [4, 6])).toEqual(new Set(['+1 MA']));
    expect(options('human', { position: 'Lineman', ma: 8 }, [4, 6])).toEqual(new Set(GENERAL));
    expect(options('skaven', { position: 'Gutter Runner', ma: 10 }, [4, 6])).toContain('Block');
  });

  test.each([
    ['Spikes', [7, 3, 3, 9]],
    ['Very Long Legs', [8, 3, 3, 8]],
  ])('%s raises a characteristic too', (skill, stats) => {
    const given = { home: teamLike('skaven'), players: { 1: { touchdowns: 2 } }, manager: { improve: () => skill } };
    const [vermin] = after(given).team.players;
    expect(STATS.map((stat) => vermin[stat])).toEqual(stats);
  });
});
