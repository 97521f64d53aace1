import { describe, expect, test } from 'vitest';
import { Act, kindOf } from '../../env/actions/action.ts';
import { randomSettings } from '../../env/checks/random-settings.ts';
import { Random } from '../../env/checks/random.ts';
import { fixtureOf } from '../../env/fixture.ts';
import { Match } from '../../env/match.ts';
import { scenarioOf } from '../../env/scenarios/scenario.ts';
import { NOWHERE, squareAt } from '../../env/square.ts';
import { Decision } from '../../env/state/terms.ts';
import { squareIn } from '../../env/story/choices.ts';
import { programmeOf } from '../../env/story/programme.ts';
import { plainText } from '../../env/story/words.ts';
import { offerOf } from './offer-of.ts';
import { Rehearsal } from './rehearsal.ts';

const clicksOf = ({ buttons, spots, bench = [] }) => [...buttons, ...spots.values(), ...new Map(bench).values()];
const labelled = (offer, label) => offer.buttons.find(({ words }) => words[0] === label);

function matchAt(file) {
  const scenario = scenarioOf({ rules: 'classic', ...file });
  return new Match(scenario.fixture, 1).reset(1, scenario);
}

/** The offer once the player in this square has been clicked, and then each of these buttons. */
function choosing(match, [x, y], ...labels) {
  let offer = offerOf(match, offerOf(match, {}).spots.get(squareAt(x, y)).intend);
  for (const label of labels) offer = offerOf(match, labelled(offer, label).intend);
  return offer;
}

describe('random clicks, with random teams and every other match a league’s', () => {
  const met = new Set();

  /** The first actions of all that a click, or a click after a staged one, would send. */
  function reachable(match) {
    const clicks = clicksOf(offerOf(match, {}));
    const later = clicks
      .filter(({ send, intend }) => !send && intend)
      .flatMap(({ intend }) => clicksOf(offerOf(match, intend)));
    return new Set([...clicks, ...later].map(({ send, intend }) => (send ?? intend?.staged)?.[0]));
  }

  function expectAllOffered(match) {
    const offered = reachable(match);
    const squares = new Set(offerOf(match, {}).spots.keys());
    const missing = [...match.legalActions('path')].filter((action) => {
      if (offered.has(action) || action === Act.PlaceFreely || kindOf(action) === Act.Formation) return false;
      // A square beside him is stepped to instead.
      return kindOf(action) !== Act.GoTo || !squares.has(squareIn(match.state, action));
    });
    expect(missing).toEqual([]);
  }

  test.each([0, 1, 2, 3, 4, 5])('play match %i to its end, and can reach every legal action', (seed) => {
    const random = new Random(seed, 0);
    const fixture = fixtureOf({ ...randomSettings(random), freeSetUp: true, league: seed % 2 === 0 });
    const programme = programmeOf(fixture, '', ['', '']);
    const match = new Match(fixture, seed);
    for (let intent = {}, step = 0; !match.over; step++) {
      if (step % 23 === 0 || ![Decision.Turn, Decision.Action].includes(match.decision)) expectAllOffered(match);
      met.add(match.decision);
      const offer = offerOf(match, intent);
      const texts = [offer.prompt, ...offer.buttons.map(({ words }) => words)].map((words) =>
        plainText(words, programme),
      );
      expect(texts.join('|')).not.toMatch(/undefined|NaN|^\||slot \d| by \[/);

      const pool = random.pick([offer.buttons, clicksOf(offer)].filter(({ length }) => length > 0));
      const { send = [], intend = {} } = random.pick(pool);
      intent = intend;
      if (send[0] === Act.Concede) continue;
      const { side } = match;
      for (const [place, action] of send.entries()) {
        // Only the dice may cut a plan short.
        if (place > 0 && (match.side !== side || !match.legalActions('path').includes(action))) break;
        match.apply(action, 'path');
      }
    }
  });

  test('meet many kinds of decision', () => expect(met.size).toBeGreaterThan(15));
});

describe('what a click foretells', () => {
  const home = { rerolls: 1, players: [{ at: [10, 7] }, { at: [16, 3] }, { at: [12, 8] }] };
  const away = { players: [{ at: [11, 7] }, { at: [4, 7], st: 4 }, { at: [13, 5] }] };

  test('a route’s odds, and each of its rolls', () => {
    const match = matchAt({ home, away });
    const { spots } = choosing(match, [10, 7]);
    expect(spots.get(squareAt(9, 7)).odds).toEqual([expect.closeTo(4 / 6), expect.closeTo(8 / 9)]);
    // The square beside him is stepped to, though the way round is safer.
    expect(spots.get(squareAt(10, 6)).odds[0]).toBeCloseTo(3 / 6);
    const far = spots.get(squareAt(8, 0));
    expect(far.odds[0]).toBeCloseTo((4 / 6) * (5 / 6));
    const { hurdles, route } = new Rehearsal(match, far.send);
    expect(hurdles.map(({ name, target }) => `${name} ${target}`)).toEqual(['Dodge 3+', 'Go for it 2+']);
    expect([route[0], route.at(-1), route.length]).toEqual([squareAt(10, 7), squareAt(8, 0), 8]);
  });

  test('the dice of a Block beside him and of a Blitz further off, with no action chosen', () => {
    const { spots } = choosing(matchAt({ home, away }), [10, 7]);
    expect(spots.get(squareAt(11, 7))).toMatchObject({ dice: 2, send: [Act.DeclareBlock, Act.Block + 4] });
    expect(spots.get(squareAt(4, 7))).toMatchObject({ dice: -2, send: [Act.DeclareBlitz, expect.any(Number)] });
  });

  test('a pass: its range, its rolls and who may intercept', () => {
    const match = matchAt({ home, away, ball: [10, 7] });
    const spot = choosing(match, [10, 7], 'Pass').spots.get(squareAt(16, 3));
    const { hurdles, interceptors } = new Rehearsal(match, spot.send);
    expect(hurdles.map(({ target, note }) => [target, note])).toEqual([
      ['6+', 'AG 3, −1 long pass, −1 tackle zone'],
      ['3+', 'AG 3, +1 accurate'],
    ]);
    expect(interceptors).toEqual([16, 18]);
    const ranges = choosing(match, [10, 7], 'Pass', 'Throw the ball').spots;
    expect([13, 16, 20, 23, 24].map((x) => ranges.get(squareAt(x, 7))?.range)).toEqual([0, 1, 2, 3, undefined]);
  });
});

test('a set-up by hand is played as it was arranged, and cannot be confirmed while it is illegal', () => {
  const match = new Match({ home: 'human', away: 'orc', freeSetUp: true, seed: 1 });
  while (match.decision !== Decision.SetUp || match.side !== 0) match.apply(match.legalActions().at(-1));
  let offer = offerOf(match, {});
  const move = (from, to) => {
    const holding = offerOf(match, offer.spots.get(from).intend);
    offer = offerOf(match, (to === NOWHERE ? labelled(holding, 'To the reserves') : holding.spots.get(to)).intend);
  };
  const [first, second, third] = Object.values(offer.places).filter(
    (square) => square && square < squareAt(0, 11) && square % 32 < 13,
  );
  [first, second, third].forEach((square, x) => move(square, squareAt(x + 1, 14)));
  expect(labelled(offer, 'Ready').send).toBeUndefined();
  expect(plainText(offer.prompt, programmeOf(match.fixture, '', []))).toContain('at most 2 in each wide zone');

  move(squareAt(1, 14), squareAt(0, 7));
  move(squareAt(2, 14), NOWHERE);
  for (const action of labelled(offer, 'Ready').send) match.apply(action);
  for (const [player, square] of Object.entries(offer.places)) expect(match.state.square(Number(player))).toBe(square);
});
