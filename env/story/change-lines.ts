/** Lines for what has changed between two positions. Whatever rule or card changed it, it is told the same way. */
import { inWords, namesOf } from '../enum.ts';
import { teamRerollsLeft } from '../rules/rerolls.ts';
import { NOWHERE, squareInWords, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Tally, Turnover } from '../state/tallies.ts';
import {
  ACTION_LABELS,
  Ball,
  Flag,
  NOBODY,
  Phase,
  PlayerAction,
  Side,
  sideOf,
  SIDES,
  Status,
  type Player,
} from '../state/terms.ts';
import { STATS } from '../teams/races.ts';
import type { Line } from './story.ts';
import { PERIOD_LABELS, team, who, words, type Words } from './words.ts';

const TURNOVER_NAMES = namesOf(Turnover).map((name) => inWords(name));
const TURNOVER_CAUSES: Readonly<Partial<Record<Turnover, string>>> = {
  [Turnover.Block]: 'a player is down',
  [Turnover.Dodge]: 'a failed dodge',
  [Turnover.GoForIt]: 'a fall going for it',
  [Turnover.Leap]: 'a failed Leap',
  [Turnover.PickUp]: 'a failed pick-up',
  [Turnover.Fumble]: 'a fumble',
  [Turnover.Incomplete]: 'the ball was not caught',
  [Turnover.Interception]: 'an interception',
  [Turnover.Landing]: 'a bad landing',
  [Turnover.SentOff]: 'a player is sent off',
};

/** The player in a square, or else the square. */
export function placeInWords(s: StateView, square: Square): Words {
  return [s.playerAt(square) === NOBODY ? squareInWords(square) : who(s.playerAt(square))];
}

/** Whether the actor has taken a step of his own. Such steps are told together, once he stops. */
export function hasStepped(before: StateView, s: StateView): boolean {
  const { actor } = s;
  if (actor === NOBODY || actor !== before.actor || s.squaresUsed <= before.squaresUsed) return false;
  return s.square(actor) !== before.square(actor) && s.square(actor) !== NOWHERE;
}

function* movesOf(player: Player, before: StateView, s: StateView): Generator<Line> {
  const [from, to] = [before.square(player), s.square(player)];
  if (from === to || from === NOWHERE) return;
  if (to === NOWHERE) {
    if (s.is(player, Flag.InCrowd)) yield { words: words`${who(player)} is pushed into the crowd` };
  } else if (player === s.actor) {
    if (before.followUps !== 0) yield { words: words`${who(player)} follows up` };
  } else if (before.phase !== Phase.SetUp && !before.is(player, Flag.Deploying)) {
    const verb = s.is(player, Flag.InChain) ? 'is pushed' : 'moves';
    yield { words: words`${who(player)} ${verb} to ${squareInWords(to)}` };
  }
}

function* fateOf(player: Player, before: StateView, s: StateView): Generator<Line> {
  const [was, is] = [before.status(player), s.status(player)];
  const said = (fate: string): Line => ({ words: words`${who(player)} ${fate}` });
  for (const stat of STATS) {
    const value = s[stat](player);
    if (value !== before[stat](player)) yield said(`now has ${stat.toUpperCase()} ${value}`);
  }
  if (was === is) return;
  if (is === Status.Standing && was === Status.Prone) yield said('stands up');
  if (is === Status.Prone && was !== Status.Stunned) yield said('goes down');
  if (is === Status.Stunned) yield said('is stunned');
  if (is === Status.KnockedOut) yield said('is knocked out');
  if (is === Status.SentOff) yield said('is sent off');
  if (is === Status.Casualty) yield { ...said('is a casualty'), kind: 'casualty', side: sideOf(player) };
}

function scoreInWords(s: StateView): Words {
  return words`${team(Side.Home)} ${s.score(Side.Home)}–${s.score(Side.Away)} ${team(Side.Away)}`;
}

function* deedsOf(side: Side, before: StateView, s: StateView): Generator<Line> {
  const rose = (tally: Tally) => s.tally(side, tally) > before.tally(side, tally);
  if (rose(Tally.RerollsUsed))
    yield { words: words`${team(side)} uses a re-roll, and has ${teamRerollsLeft(s, side)} left` };
  if (s.rerolls(side) > before.rerolls(side) && s.half === before.half)
    yield { words: words`${team(side)} gains a re-roll` };
  if (rose(Tally.Passes)) yield { words: words`${who(s.carrier)} aims at ${placeInWords(s, s.passTarget)}` };
  if (rose(Tally.HandOffs)) yield { words: words`${who(s.actor)} hands off to ${placeInWords(s, s.ball)}` };
  if (rose(Tally.Touchdowns)) {
    yield { words: words`Touchdown for ${who(s.carrier)}! ${scoreInWords(s)}`, kind: 'touchdown', side };
  }
  if (rose(Tally.Turnovers)) {
    const cause = Object.values(Turnover).find((each) => s.turnovers(side, each) > before.turnovers(side, each))!;
    yield { words: words`Turnover: ${TURNOVER_CAUSES[cause] ?? TURNOVER_NAMES[cause]}`, kind: 'turnover', side };
  }
}

function* headingsOf(before: StateView, s: StateView): Generator<Line> {
  const { phase, active } = s;
  if (s.half !== before.half) yield { words: [PERIOD_LABELS[s.half]], kind: 'period' };
  else if (s.drive !== before.drive) yield { words: ['A new drive'], kind: 'period' };
  if (phase === Phase.Over && before.phase !== phase) {
    const byCoin = s.winner !== null && s.score(Side.Home) === s.score(Side.Away);
    const coin = byCoin ? words`, and ${team(s.winner!)} goes through` : [];
    yield { words: words`Full time: ${scoreInWords(s)}${coin}`, kind: 'period' };
  }
  if (
    phase === Phase.Turn &&
    (before.phase !== phase || before.active !== active || before.turn(active) !== s.turn(active))
  ) {
    const turn = s.ballState === Ball.InAir ? 'a free turn' : `turn ${s.turn(active)}`;
    yield { words: words`${team(active)}, ${turn}`, kind: 'turn', side: active };
  }
}

/** `changed` are the players whose figures differ. */
export function* changeLines(before: StateView, s: StateView, changed: readonly Player[]): Generator<Line> {
  // A Move is told by its steps, and a Block by its dice.
  if (s.actor !== before.actor && s.actor !== NOBODY && s.action > PlayerAction.Block) {
    yield { words: words`${who(s.actor)} declares a ${ACTION_LABELS[s.action]}` };
  }
  for (const player of changed) yield* movesOf(player, before, s);
  for (const player of changed) yield* fateOf(player, before, s);
  for (const side of SIDES) yield* deedsOf(side, before, s);
  yield* headingsOf(before, s);
}
