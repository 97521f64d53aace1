import { assert, expect, test } from 'vitest';
import { Act, kindOf } from '../actions/action.ts';
import { sameBytes } from '../checks/broken.ts';
import { chooseAction, STYLES } from '../checks/random-players.ts';
import { Random } from '../checks/random.ts';
import { Env } from '../gym/env.ts';
import { Match } from '../match.ts';
import { Decision, isLeagueDecision, Side } from '../state/terms.ts';
import { teamOf, teamToJson } from '../teams/team.ts';
import { Card, CARDS } from './cards.ts';

const HOME = { ...teamToJson(teamOf('human')), apothecary: true, wizard: true };
const SETTINGS = { home: HOME, away: 'orc', rules: 'classic', league: true };

/** Plays its first card at its third chance and keeps the rest, so that it is asked again and again. */
function miser(seed, played) {
  const random = new Random(seed, 1);
  let chances = 0;
  return {
    decide(view) {
      if (view.decision !== Decision.PlayCard) {
        return chooseAction(view.state, view.legalActions(), STYLES[1 + (seed % (STYLES.length - 1))], random);
      }
      return view.legalActions().includes(Act.Card + played) && ++chances === 3 ? Act.Card + played : Act.Decline;
    },
  };
}

const KEPT = CARDS.filter(({ card }) => card !== Card.PitTrap && card !== Card.BadHabits);

test.each(KEPT)('a coach sees the same all match whether the other keeps $name or another card', ({ card }) => {
  const [env, twin] = [card, Card.BadHabits].map((kept) => {
    const own = card === Card.Assassin ? Card.Stiletto : Card.Assassin;
    const hands = [[own], [Card.PitTrap, kept]];
    return new Env({ ...SETTINGS, hands, opponent: miser(card, Card.PitTrap) });
  });
  const random = new Random(card, 0);
  let [{ observation }, { observation: other }] = [env, twin].map((each) => each.reset({ seed: card }));
  for (let step = 0; !env.match.over; step++) {
    const [view, twinView] = [env, twin].map(({ match }) => match.view(Side.Home));
    assert(sameBytes(observation, other), `The observations differ at step ${step}.`);
    assert(sameBytes(env.actionMask(), twin.actionMask()), `The masks differ at step ${step}.`);
    assert(sameBytes(view.state.bytes, twinView.state.bytes), `The states differ at step ${step}.`);
    const forksAgree = step % 40 > 0 || sameBytes(view.fork(step).save(), twinView.fork(step).save());
    assert(forksAgree, `The forks differ at step ${step}.`);
    const legal = env.match.legalActions();
    const keeps = isLeagueDecision(view.decision) && legal.includes(Act.Decline) && !random.oneIn(20);
    const action = keeps ? Act.Decline : chooseAction(view.state, legal, STYLES[card % STYLES.length], random);
    [{ observation }, { observation: other }] = [env, twin].map((each) => each.step(action));
  }
  expect(twin.match.over).toBe(true);
});

const begin = () =>
  new Match({ ...SETTINGS, hands: [['Stiletto'], ['Big Match', 'Petty Spite', 'Pit Trap']], seed: 1 });

test('a view shows its own hand, and neither the other nor what the other is offered', () => {
  const match = begin();
  const view = match.view(Side.Home);
  expect([match.side, match.decision]).toEqual([Side.Away, Decision.PlayCard]);
  for (const each of [view, view.detached()]) {
    expect([each.hand, each.state.hands, each.state.cardsLeft(Side.Away)]).toEqual([[Card.Stiletto], [[], []], 3]);
    expect([...each.legalActions()]).toEqual([]);
  }
  expect([...match.view(Side.Away).legalActions()].map(kindOf)).toEqual([Act.Decline, Act.Card]);
});

test("a fork keeps the own hand and what has been played, and draws the other's cards from all that are unseen", () => {
  const match = begin();
  match.apply(Act.Card + Card.PettySpite);
  match.apply(Act.Opponent);
  const forks = Array.from({ length: 300 }, (_, seed) => match.view(Side.Home).fork(seed));
  expect(new Set(forks.map((fork) => fork.hand(Side.Home).join()))).toEqual(new Set([`${Card.Stiletto}`]));
  expect(new Set(forks.map((fork) => fork.hand(Side.Away).length))).toEqual(new Set([2]));
  // It has had its one Magic Item.
  const unseen = Object.values(Card).filter((card) => card < Card.MagicPills && card !== Card.Stiletto);
  expect(new Set(forks.flatMap((fork) => fork.hand(Side.Away)))).toEqual(new Set(unseen));
  expect(match.hand(Side.Away)).toEqual([Card.BigMatch, Card.PitTrap]);
});

test("a clone and a snapshot, which are for the match's owner, keep both hands", () => {
  const match = begin();
  const restored = new Match({ ...SETTINGS, seed: 2 }).restore(match.save());
  for (const copy of [match.clone(), restored]) expect(copy.hand(Side.Away)).toEqual(match.hand(Side.Away));
});
