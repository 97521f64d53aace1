/** Writes the last part of an observation: the tracks, the action in progress and the question in hand. */
import { squaresLeft } from '../rules/movement.ts';
import { FROM_ABOVE } from '../rules/push.ts';
import {
  diceRolled,
  directionOfKick,
  directionOfPush,
  facePicked,
  facesShown,
  lengthOfKick,
} from '../rules/question.ts';
import { rerollTarget, rollInQuestion, subjectOf } from '../rules/question.ts';
import { teamRerollsLeft } from '../rules/rerolls.ts';
import { decisionOf } from '../rules/run.ts';
import { goForItTarget } from '../rules/targets.ts';
import type { StateView } from '../state/state.ts';
import { Decision, NOBODY, otherSide, Phase, PlayerAction } from '../state/terms.ts';
import { writeLeagueQuestion } from './league-fields.ts';
import { Field, FIELDS_START as AT } from './observation.ts';
import type { Outlook } from './outlook.ts';

/** What changes only with `touchedTracks`, or as a Leader comes or goes. */
export function writeTracks(s: StateView, { side }: Outlook, image: Uint8Array): void {
  const opponent = otherSide(side);
  const tossed = s.phase !== Phase.Toss;
  image[AT + Field.Phase] = s.phase;
  image[AT + Field.Half] = s.half;
  image[AT + Field.OwnMarker] = s.turn(side);
  image[AT + Field.OpposingMarker] = s.turn(opponent);
  image[AT + Field.OwnScore] = s.score(side);
  image[AT + Field.OpposingScore] = s.score(opponent);
  image[AT + Field.OwnRerolls] = teamRerollsLeft(s, side);
  image[AT + Field.OpposingRerolls] = teamRerollsLeft(s, opponent);
  image[AT + Field.Kicking] = tossed && s.kicker === side ? 1 : 0;
  image[AT + Field.KickedFirst] = tossed && s.firstKicker === side ? 1 : 0;
  image[AT + Field.Weather] = s.weather;
  image[AT + Field.OwnRefereeCowed] = s.refereeCowed(side) ? 1 : 0;
  image[AT + Field.OpposingRefereeCowed] = s.refereeCowed(opponent) ? 1 : 0;
  image[AT + Field.GoForItNeeds] = goForItTarget(s);
  image[AT + Field.OwnTurn] = s.phase === Phase.Turn && s.active === side ? 1 : 0;
  image[AT + Field.RerollsThisTurn] = s.rerollsThisTurn;
  image[AT + Field.BlitzesLeft] = s.actionsLeft(PlayerAction.Blitz);
  image[AT + Field.PassesLeft] = s.actionsLeft(PlayerAction.Pass);
  image[AT + Field.HandOffsLeft] = s.actionsLeft(PlayerAction.HandOff);
  image[AT + Field.FoulsLeft] = s.actionsLeft(PlayerAction.Foul);
  image[AT + Field.TurnOver] = s.turnOver ? 1 : 0;
}

export function writeAction(s: StateView, outlook: Outlook, image: Uint8Array): void {
  const { actor, ball } = s;
  image[AT + Field.Actor] = outlook.number(actor);
  image[AT + Field.Action] = s.action;
  image[AT + Field.MovementLeft] = actor === NOBODY ? 0 : Math.max(0, s.ma(actor) - s.squaresUsed);
  image[AT + Field.SquaresLeft] = actor === NOBODY ? 0 : squaresLeft(s);
  image[AT + Field.HasMoved] = s.hasMoved ? 1 : 0;
  image[AT + Field.HasBlocked] = s.hasBlocked ? 1 : 0;
  image[AT + Field.Target] = outlook.number(s.target);
  image[AT + Field.Carrier] = outlook.number(s.carrier);
  image[AT + Field.BallX] = outlook.column(ball);
  image[AT + Field.BallY] = outlook.line(ball);
}

export function writeQuestion(s: StateView, outlook: Outlook, image: Uint8Array): void {
  const decision = decisionOf(s);
  const last = image[AT + Field.Decision];
  image[AT + Field.Decision] = decision;
  image[AT + Field.Subject] = outlook.number(subjectOf(s));
  // Most decisions are of these two kinds, which have no details to write or to rub out.
  if (!isPlain(decision) || !isPlain(last)) writeDetails(s, outlook, decision, image);
}

function writeDetails(s: StateView, outlook: Outlook, decision: Decision, image: Uint8Array): void {
  if (s.fixture.league) writeLeagueQuestion(s, image);
  const dice = diceRolled(s);
  image[AT + Field.Roll] = rollInQuestion(s);
  image[AT + Field.RollNeeds] = Math.max(0, rerollTarget(s));
  image[AT + Field.BlockDice] = Math.abs(dice);
  image[AT + Field.DefenderPicks] = dice < 0 ? 1 : 0;
  image[AT + Field.Faces] = decision === Decision.FollowUp ? 1 << facePicked(s) : facesShown(s);
  image[AT + Field.Direction] = directionInQuestion(s, outlook, decision);
  image[AT + Field.KickLength] = decision === Decision.HalveKick ? lengthOfKick(s) : 0;
}

function isPlain(decision: number): boolean {
  return decision === Decision.Turn || decision === Decision.Action;
}

function directionInQuestion(s: StateView, outlook: Outlook, decision: Decision): number {
  if (decision === Decision.HalveKick) return outlook.direction(directionOfKick(s)) + 1;
  if (decision !== Decision.Push && decision !== Decision.StandFirm && decision !== Decision.SideStep) return 0;
  const direction = directionOfPush(s);
  return (direction === FROM_ABOVE ? direction : outlook.direction(direction)) + 1;
}
