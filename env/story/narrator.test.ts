import { describe, expect, test } from 'vitest';
import { Act, goTo } from '../actions/action.ts';
import { IllegalActionError } from '../actions/illegal-action.ts';
import { randomSettings } from '../checks/random-settings.ts';
import { Random } from '../checks/random.ts';
import { fixtureOf } from '../fixture.ts';
import { Match } from '../match.ts';
import { agilityTarget } from '../rules/targets.ts';
import { scenarioOf } from '../scenarios/scenario.ts';
import { NOWHERE, squareAt, xOf, yOf } from '../square.ts';
import { Tally } from '../state/tallies.ts';
import { Side, sideOf } from '../state/terms.ts';
import { Narrator } from './narrator.ts';
import { programmeOf } from './programme.ts';
import { scenarioFileOf } from './scenario-file.ts';
import { sceneOf, withChange } from './scene.ts';
import { storyText } from './text.ts';

const MATCHES = 16;

/** Random play with random teams, every other match a league's. Players make for the ball, so that it moves. */
function playedAtRandom(seed) {
  const random = new Random(seed, 0);
  const fixture = fixtureOf({ ...randomSettings(random), league: seed % 2 === 0 });
  const narrator = new Narrator(fixture, seed);
  const silent = new Match(fixture, seed);
  while (!silent.over) {
    const legal = [...silent.legalActions('path')];
    const { ball } = silent.state;
    const keen = legal.filter((action) => action === Act.Throw || action === goTo(ball));
    const action = random.pick(keen.length > 0 ? keen : legal.filter((each) => each !== Act.Concede));
    narrator.apply(action);
    silent.apply(action, 'path');
  }
  const story = { ...programmeOf(fixture, 'A test', ['one', 'other']), moments: narrator.moments };
  const scenes = [];
  for (const { change } of story.moments) scenes.push(scenes.length === 0 ? change : withChange(scenes.at(-1), change));
  return { narrator, silent, story, scenes, lines: story.moments.flatMap(({ line }) => line ?? []) };
}

function logOf(file, seed, actions) {
  const scenario = scenarioOf(file);
  const narrator = new Narrator(scenario.fixture, seed, (match) => match.reset(seed, scenario));
  for (const action of actions) narrator.apply(action);
  narrator.endWalk();
  return storyText({ ...programmeOf(scenario.fixture, 'A test', ['one', 'other']), moments: narrator.moments });
}

describe('random matches', () => {
  const played = Array.from({ length: MATCHES }, (_, seed) => playedAtRandom(seed));

  test('go just as they do with no narrator, and their changes add up to the last position', () => {
    for (const { narrator, silent, scenes } of played) {
      expect(narrator.match.state.bytes).toEqual(silent.state.bytes);
      expect(scenes.at(-1)).toEqual(sceneOf(silent.state));
    }
  });

  test('have a line for each touchdown, turnover and block', () => {
    for (const { silent, lines } of played) {
      const total = (tally) => silent.state.tally(Side.Home, tally) + silent.state.tally(Side.Away, tally);
      expect(lines.filter(({ kind }) => kind === 'touchdown')).toHaveLength(total(Tally.Touchdowns));
      expect(lines.filter(({ kind }) => kind === 'turnover')).toHaveLength(total(Tally.Turnovers));
      expect(lines.filter(({ note }) => /^ST \d.* against ST/.test(note ?? '')).length).toBeGreaterThanOrEqual(
        total(Tally.Blocks),
      );
    }
  });

  test('list modifiers that add up to each agility roll’s target', () => {
    const rolls = played.flatMap(({ lines }) =>
      lines.filter(({ roll, note }) => roll?.target && /^(AG|ST) \d/.test(note)),
    );
    expect(rolls.length).toBeGreaterThan(500);
    for (const { roll, note } of rolls) {
      const [stat, ...modifiers] = note.split(', ').map((part) => Number(/[+−]?\d+/.exec(part)[0].replace('−', '-')));
      const sum = modifiers.reduce((a, b) => a + b, 0);
      expect(`${note}: ${roll.target}`).toBe(`${note}: ${agilityTarget(stat, sum)}+`);
    }
  });

  test('give a kick-off’s re-roll to the side whose total was the higher', () => {
    const texts = played.map(({ story }) => storyText(story)).join('');
    const contests = [...texts.matchAll(/ {2}(.+) totals (\d+).*\n {2}(.+) totals (\d+).*\n {2}(.+) gains a re-roll/g)];
    const decided = contests.filter(([, , a, , b]) => a !== b);
    expect(decided.length).toBeGreaterThan(0);
    for (const [, first, a, second, b, winner] of decided) expect(winner).toBe(Number(a) > Number(b) ? first : second);
  });

  test('are told with no word missing', () => {
    for (const { story } of played) expect(storyText(story)).not.toMatch(/undefined|NaN|\[object|\[-1, -1\]/);
  });

  test('give a scenario at any moment, with the side to play as home', () => {
    for (const { story, scenes } of played) {
      for (const scene of scenes.filter(
        (_, index) => index % 97 === 0 || story.moments[index].line?.kind === 'touchdown',
      )) {
        const { cast } = scenarioOf(JSON.parse(JSON.stringify(scenarioFileOf(story, scene))));
        const mirrored = (square) => squareAt(story.pitch.width - 1 - xOf(square), yOf(square));
        const playing = scene.figures.filter(
          ({ square }, player) => square !== NOWHERE && sideOf(player) === scene.active,
        );
        expect(cast.filter(({ player }) => sideOf(player) === Side.Home).map(({ square, av }) => [square, av])).toEqual(
          playing.map(({ square, av }) => [scene.active === Side.Home ? square : mirrored(square), av]),
        );
      }
    }
  });
});

test('a dodge names each of its modifiers', () => {
  const home = { players: [{ at: [10, 7], skills: ['Two Heads'] }] };
  const away = { players: [{ at: [9, 7], skills: ['Prehensile Tail'] }, { at: [12, 7] }, { at: [12, 8] }] };
  const log = logOf({ home, away }, 1, [Act.DeclareMove, Act.Step + 4]);
  expect(log).toContain('Player H1 moves 1 square to [11, 7]');
  expect(log).toMatch(/needing 5\+; AG 3, \+1 dodge, −2 tackle zones, \+1 Two Heads, −1 Prehensile Tail\)/);
});

test('a block names the strength and assists of both sides', () => {
  const home = { players: [{ at: [10, 7], st: 2 }, { at: [12, 7] }] };
  const log = logOf({ home, away: { players: [{ at: [11, 7], st: 4 }] } }, 1, [Act.DeclareBlock, Act.Block + 4]);
  expect(log).toMatch(/Player H1 blocks Player A1 \(.+, .+; ST 2 with 1 assist against ST 4, the defender picks\)/);
});

test('an illegal action is refused, and leaves no line', () => {
  const narrator = new Narrator(fixtureOf({ home: 'human', away: 'orc' }), 1);
  const { length } = narrator.moments;
  expect(() => narrator.apply(Act.EndTurn)).toThrow(IllegalActionError);
  expect(narrator.moments).toHaveLength(length);
});
