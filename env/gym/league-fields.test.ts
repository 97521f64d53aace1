import { expect, test } from 'vitest';
import { Act } from '../actions/action.ts';
import { Card, Moment } from '../cards/cards.ts';
import { Harm, Staff } from '../league-match/terms.ts';
import { Decision, Side } from '../state/terms.ts';
import { teamOf, teamToJson } from '../teams/team.ts';
import { Env } from './env.ts';
import { CARD_BYTES, Column, Field, FIELDS_START, PLAYERS_START } from './observation.ts';

const HOME = { ...teamToJson(teamOf('human')), apothecary: true, wizard: true, treasury: 500_000 };
const start = (hands) => new Env({ home: HOME, away: 'undead', league: true, hands });

function fieldsOf(observation) {
  const bits = (field) => observation.subarray(FIELDS_START + field).slice(0, CARD_BYTES);
  const cards = (field) => Object.values(Card).filter((card) => bits(field)[card >> 3] & (1 << (card & 7)));
  return {
    ...Object.fromEntries(Object.entries(Field).map(([name, place]) => [name, observation[FIELDS_START + place]])),
    ...Object.fromEntries(['OwnHand', 'OwnPlayed', 'OpposingPlayed'].map((name) => [name, cards(Field[name])])),
  };
}

/** Declines what it may, and otherwise takes the last legal action, until the observation has these fields. */
function playUntil(env, expected) {
  for (;;) {
    const fields = fieldsOf(env.observe());
    if (Object.entries(expected).every(([name, value]) => fields[name] === value)) return fields;
    const legal = env.legalActions();
    env.step(legal.includes(Act.Decline) ? Act.Decline : legal.at(-1));
  }
}

test('shows the own hand, the count of the other, what both have played, and the staff', () => {
  const env = start([['Lurve Potion', 'Stiletto'], ['A Better Offer']]);
  env.reset({ seed: 1 });
  expect(playUntil(env, { Decision: Decision.PlayCard })).toMatchObject({
    League: 1,
    Moment: Math.log2(Moment.BeforeFirstSetUp) + 1,
    OwnHand: [Card.BetterOffer],
    OpposingCardsLeft: 2,
    OwnServices: 4,
    OpposingServices: 3,
  });
  const aiming = fieldsOf(env.step(Act.Card + Card.BetterOffer).observation);
  expect(aiming).toMatchObject({ Card: Card.BetterOffer + 1, Moment: 0, OwnHand: [], OwnPlayed: [Card.BetterOffer] });

  env.match.rig({ dice: { roll: () => 3 } });
  const { observation, info } = env.step(Act.Staff + Staff.Wizard);
  expect(info.side).toBe(Side.Home);
  expect(fieldsOf(observation)).toMatchObject({
    Decision: Decision.PayStaff,
    Price: 18,
    OwnHand: [Card.Stiletto, Card.LurvePotion],
    OwnCardsLeft: 2,
    OpposingCardsLeft: 0,
    OpposingPlayed: [Card.BetterOffer],
  });
  env.match.rig({});
  env.step(Act.Decline);
  expect(playUntil(env, { Decision: Decision.Turn, OwnCardsLeft: 2 })).toMatchObject({ Price: 0, OwnServices: 1 });
});

test('shows what a card does to characteristics, and the harm that the apothecary is asked about', () => {
  const env = start([['Magic Pills'], ['Assassin']]);
  const movement = (observation) => observation[PLAYERS_START + Column.MA];
  env.reset({ seed: 1 });
  playUntil(env, { Moment: Math.log2(Moment.AfterSetUp) + 1 });
  const before = movement(env.observe());
  env.step(Act.Card + Card.MagicPills);
  playUntil(env, { OwnServices: 3 });
  expect(movement(env.observe())).toBe(before + 1);

  playUntil(env, { Decision: Decision.PlayCard, OwnServices: 4 });
  env.step(Act.Card + Card.Assassin);
  env.match.rig({ dice: { roll: () => 8 } });
  const fields = fieldsOf(env.step(Act.Opponent).observation);
  expect(fields).toMatchObject({ Decision: Decision.Apothecary, Harm: Harm.KnockedOut, Subject: 1 });
});

test('each episode deals new cards, unless the hands are given', () => {
  const dealt = (env) => new Set([1, 2, 3, 4].map((seed) => (env.reset({ seed }), env.match.hand(Side.Home).join())));
  expect([dealt(start(undefined)).size, dealt(start([['Stiletto'], []])).size]).toEqual([4, 1]);
});

test('a single match leaves every league field 0', () => {
  const env = new Env({ home: HOME, away: 'undead' });
  env.reset({ seed: 1 });
  playUntil(env, { Half: 2 });
  expect(new Set(env.observe().subarray(FIELDS_START + Field.League))).toEqual(new Set([0]));
});
