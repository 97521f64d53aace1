/** The kick-off: (1) the aim, (2) the table, (3) scatter, (4) the catch or bounce, (5) a touchback. */
import type { ActionList } from '../actions/action-list.ts';
import { Act, argumentOf, chooseSquare, squareOf } from '../actions/action.ts';
import { Card } from '../cards/cards.ts';
import { offerCard, PLAYED } from '../cards/play.ts';
import { Roll, rollTotal } from '../dice/dice.ts';
import { squareAt, type Direction } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Ball, Decision, KickOffEvent, NOBODY, otherSide, Phase, playerOf, Side } from '../state/terms.ts';
import { callTouchback, fly, landBall, rollDirection, settleBall } from './ball.ts';
import { rollKickOffTable } from './kick-off-table.ts';
import { acceptOrDecline, defineChoice, defineStep } from './step.ts';

export const kickOff = defineStep('kick off', (s) => {
  s.phase = Phase.KickOff;
  s.ask(aim, s.kicker, NOBODY);
});

function offerReceivingHalf(s: StateView, options: ActionList, emptyOnly: boolean): void {
  const { width, height } = s.pitch;
  const columns = width >> 1;
  const first = s.kicker === Side.Home ? columns : 0;
  for (let y = 0; y < height; y++) {
    for (let square = squareAt(first, y); square < squareAt(first + columns, y); square++) {
      if (!emptyOnly || s.isEmpty(square)) options.add(chooseSquare(square));
    }
  }
}

const aim = defineChoice('kick target', Decision.KickTarget, {
  offer: (s, options) => offerReceivingHalf(s, options, false),
  choose(s, action) {
    s.setBall(Ball.InAir, squareOf(action));
    s.ask(touchback, otherSide(s.kicker), NOBODY);
    s.push(scatter);
    if (s.rules.kickOffTable) rollKickOffTable(s);
  },
});

const scatter = defineStep('kick scatters', (s, _, __, event) => {
  // A Blitz! turn may have come between.
  s.phase = Phase.KickOff;
  if (s.pitch.kickDie === 0) landBall(s, s.ball);
  else if (!offerCard(s, s.kicker, Card.MagicFoot, magicFootOffered, NOBODY, event)) rollScatter(s, event);
});

const magicFootOffered = defineStep('magic foot offered', (s, _, event, card) => {
  if (card === PLAYED) landBall(s, s.ball);
  else rollScatter(s, event);
});

function rollScatter(s: State, event: number): void {
  const { kickDie } = s.pitch;
  const direction = rollDirection(s);
  const squares = rollTotal(s.dice, Roll.KickDistance, event === KickOffEvent.BadKick ? 2 : 1, kickDie);
  if (s.mayHalveKick) s.ask(halveKick, s.kicker, NOBODY, direction, squares);
  else comeDown(s, direction, squares);
}

const halveKick = defineChoice('halve kick', Decision.HalveKick, {
  offer: acceptOrDecline,
  choose: (s, action, _, direction, squares) => comeDown(s, direction, action === Act.Accept ? squares >> 1 : squares),
});

function comeDown(s: State, direction: Direction, squares: number): void {
  fly(s, direction, squares);
  if (!callTouchback(s)) landBall(s, s.ball);
}

const touchback = defineChoice('touchback', Decision.Touchback, {
  offer(s, options) {
    if (s.ballState !== Ball.Out) return;
    const standing = s.standing(otherSide(s.kicker));
    if (standing === 0) offerReceivingHalf(s, options, true);
    else options.addSlots(Act.Player, standing);
  },
  choose(s, action) {
    if (action >= Act.Square) s.setBall(Ball.Resting, squareOf(action));
    else s.setCarrier(playerOf(otherSide(s.kicker), argumentOf(action)));
    s.push(settleBall);
  },
});
