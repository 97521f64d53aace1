/**
 * The order of a turn. It runs through its stages, each until it has nothing more to do, so that what is safe or urgent
 * comes first and what may lose the turn comes last. It starts again whenever the ball changes hands.
 */
import { lowestBit } from '../../env/bits.ts';
import { inContact } from '../../env/rules/may-act.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, NOWHERE, squareAt, xOf, yOf, type Square } from '../../env/square.ts';
import { Ball, forward, NOBODY, only, PlayerAction, type Players } from '../../env/state/terms.ts';
import { offerBallPlans, offerCarrierPlans, offerFetches } from './ball.ts';
import { offerBlitzes, offerBlocks, offerFirstBlock, standingFoes } from './blocks.ts';
import { offerFouls } from './fouls.ts';
import { gamble } from './gamble.ts';
import { Note } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { Shortlist, type Plan } from './plan.ts';
import { standStill, takePositions, tidyUp } from './positions.ts';
import { shareOf } from './prospects.ts';
import { putOff, worthHitting } from './put-off.ts';
import { chooseReceivers } from './receivers.ts';

/** With these shares in a loose ball, the side gathers round it as its own, and expects its fetcher to run on. */
const OUR_BALL = 0.5;
const UNCONTESTED = 0.8;
/** Within this many squares of our carrier, an opponent may be in his way. */
const CARRIERS_WAY = 4;

const list = new Shortlist();

/** Where the ball will be if a plan for it works. */
function destinationOf(o: Outlook, { player, square, target }: Plan): Square {
  const { s } = o;
  if (o.weHold) return target === NOWHERE ? square : target;
  // A fetcher who is in no danger runs on toward his team.
  const left = shareOf(o, s.ball) < UNCONTESTED ? 0 : s.ma(player) - distance(s.square(player), s.ball);
  const run = Math.max(0, Math.min(left, o.toGo(s.ball) - 1));
  return squareAt(xOf(s.ball) + run * forward(o.side), yOf(s.ball));
}

function scoreIfCertain(o: Outlook): Plan | undefined {
  const { s } = o;
  if (!o.weHold || o.toGo(s.ball) > s.ma(s.carrier) || o.isMarked(s.ball)) return undefined;
  offerCarrierPlans(o, list.clear(0));
  return list.best && o.toGo(list.best.square) === 0 ? list.best : undefined;
}

/** Scores if that is certain. Otherwise keeps out of other plans the best fetcher, and on the last turn any scorers. */
function survey(o: Outlook): Plan | undefined {
  const { s, notes } = o;
  chooseReceivers(o);
  if (o.weHold) {
    const touchdown = scoreIfCertain(o);
    if (touchdown || o.turnsLeft > 0 || o.settings.care === 0) return touchdown;
    offerCarrierPlans(o, list.clear());
    return list.best && putOff(o, list.best);
  }
  if (o.theyHold || s.ball === NOWHERE) return undefined;
  if (s.ballState === Ball.Resting && shareOf(o, s.ball) > OUR_BALL) notes[Note.Anchor] = s.ball;
  if (o.settings.care === 0) return undefined;
  offerFetches(o, o.ready, list.clear());
  return list.best && putOff(o, list.best);
}

/** Hits their carrier, or those who mark a ball that we want. */
function fightForBall(o: Outlook): Plan | undefined {
  const { s } = o;
  const targets = o.theyHold ? only(s.carrier) : s.ball === NOWHERE ? 0 : s.markers(o.foe, s.ball);
  if (targets === 0) return undefined;
  list.clear();
  offerBlocks(o, o.spare, targets, list);
  // A Block is preferred to a Blitz of about the same worth, since the Blitz may then be used again.
  if (list.length > 0) list.bar *= o.weights.keepBlitz;
  offerBlitzes(o, o.spare | (o.ready & only(s.carrier)), targets, list);
  const { best } = list;
  return !best || best.risk <= o.weights.urgentRisk || o.settings.care === 0 ? best : putOff(o, best);
}

function blockSafely(o: Outlook): Plan | undefined {
  if (o.settings.care === 0) {
    offerFirstBlock(o, list.clear(o.weights.earlyRisk));
    return list.best;
  }
  // The last block may have cleared the way to the end zone.
  const touchdown = scoreIfCertain(o);
  if (touchdown) return touchdown;
  offerBlocks(o, o.spare, worthHitting(o, o.noted(Note.Reserved)), list.clear(o.weights.earlyRisk));
  return list.best;
}

/** Uses the Blitz, unless it is promised to a plan against their carrier that was put off. */
function blitzSafely(o: Outlook): Plan | undefined {
  if (o.settings.care === 0 || (o.theyHold && o.noted(Note.Reserved) !== 0)) return undefined;
  offerBlitzes(o, o.spare, worthHitting(o, o.noted(Note.Reserved)), list.clear());
  const { best } = list;
  if (!best) return undefined;
  // A Blitz that clears the carrier's way is no use once he has moved.
  const opensWay = o.weHold && distance(best.target, o.s.ball) <= CARRIERS_WAY;
  return best.risk <= (opensWay ? o.weights.openingRisk : o.weights.earlyRisk) ? best : putOff(o, best);
}

function moveBall(o: Outlook): Plan | undefined {
  if (o.theyHold) return undefined;
  offerBallPlans(o, list.clear());
  const { best } = list;
  if (!best) return undefined;
  const scores = o.weHold && o.toGo(destinationOf(o, best)) === 0;
  if (best.risk <= o.weights.ballRisk || o.settings.care === 0 || (scores && o.foeTurnsLeft === 0)) return best;
  // Where a roll may put the ball on the ground, the side covers the square in which it would lie.
  o.notes[Note.Anchor] = o.weHold && best.risk > o.weights.coverRisk ? o.s.ball : destinationOf(o, best);
  return putOff(o, best);
}

/** Keeps a player back for the foul, which comes last. */
function planFoul(o: Outlook): undefined {
  // From here on, blocks that were too risky are weighed afresh.
  o.notes[Note.Weighed] = 0;
  offerFouls(o, o.spare, list.clear());
  if (list.best) o.addToNote(Note.Reserved, list.best.player);
}

const STAGES = [
  survey,
  fightForBall,
  blockSafely,
  blitzSafely,
  blockSafely,
  moveBall,
  planFoul,
  takePositions,
  gamble,
  tidyUp,
];

/** Wild Animals must act first, and attack if they can. */
function unleash(o: Outlook, animals: Players): Plan {
  const { s } = o;
  const fighting = inContact(s, animals);
  const animal = lowestBit(fighting === 0 ? animals : fighting);
  if (fighting === 0) offerBlitzes(o, only(animal), standingFoes(o), list.clear(o.weights.urgentRisk));
  else offerBlocks(o, fighting, standingFoes(o), list.clear(1, -Infinity));
  // One who is lying next to an opponent can attack only with the Blitz.
  const mustBlitz = fighting !== 0 && s.actionsLeft(PlayerAction.Blitz) > 0;
  return list.best ?? standStill(animal, s.square(animal), mustBlitz ? PlayerAction.Blitz : PlayerAction.Move);
}

/** What to do next, or nothing if the turn should end. The plan is overwritten by the next call. */
export function nextPlan(o: Outlook): Plan | undefined {
  const { s, notes } = o;
  // The ball's square while it is loose, and otherwise who holds it.
  const ball = s.carrier === NOBODY ? s.ball : -1 - s.carrier;
  if (notes[Note.Ball] !== ball) {
    notes.fill(0, Note.Stage, Note.Weighed + 1);
    notes[Note.Ball] = ball;
  }
  if (o.weHold && (o.ready & only(s.carrier)) === 0) notes[Note.Anchor] = notes[Note.Pending] = 0;
  const animals = o.ready & s.withSkill(Skill.WildAnimal);
  if (animals !== 0) return unleash(o, animals);

  for (; notes[Note.Stage] < STAGES.length; notes[Note.Stage]++) {
    const plan = STAGES[notes[Note.Stage]](o);
    if (plan) return plan;
  }
  return undefined;
}
