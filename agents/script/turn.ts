/**
 * The order of a turn. It runs through its stages, each until it has nothing more to do, so that what is safe or urgent
 * comes first and what may lose the turn comes last. It starts again whenever the ball changes hands.
 */
import { lowestBit } from '../../env/bits.ts';
import { ableToBlock, inContact } from '../../env/rules/may-act.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, NOWHERE, squareAt, xOf, yOf, type Square } from '../../env/square.ts';
import { Ball, forward, NOBODY, only, PlayerAction, type Player, type Players } from '../../env/state/terms.ts';
import { offerBallPlans, offerCarrierPlans, offerFetches } from './ball.ts';
import { offerBlitzes, offerBlocks, standingFoes } from './blocks.ts';
import { offerFouls } from './fouls.ts';
import { throwersOf } from './long-shots.ts';
import { offerDodges, offerMoves } from './moves.ts';
import { Note, toSlots } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { Plan, Shortlist } from './plan.ts';
import { shareOf } from './prospects.ts';
import { chooseReceivers, lastHopes } from './receivers.ts';

/** Keeps a plan with no risk from counting as infinitely urgent. */
const SLIGHT_RISK = 0.005;

/** Within this many squares of our carrier, an opponent may be in his way. */
const CARRIERS_WAY = 4;

const list = new Shortlist();
const chosen = new Plan();

/** Those whom a plan needs: its player, whoever he sends the ball to, and on the last turn any who could then score. */
function castOf(o: Outlook, { player, target }: Plan): Players {
  const receiver = only(o.s.playerAt(target)) & o.mates;
  const cast = only(player) | receiver;
  if (o.turnsLeft > 0 || o.theyHold) return cast;
  return cast | (target === o.s.ball ? lastHopes(o) : throwersOf(o, receiver));
}

/** Puts a plan off until the safe moves have been made, and keeps its players for it. */
function putOff(o: Outlook, plan: Plan): undefined {
  o.notes[Note.Reserved] |= toSlots(castOf(o, plan));
  o.notes[Note.Pending] = Math.max(o.notes[Note.Pending], plan.value);
}

/** Where the ball will be if a plan for it works. */
function destinationOf(o: Outlook, { player, square, target }: Plan): Square {
  const { s } = o;
  if (o.weHold) return target === NOWHERE ? square : target;
  // A fetcher who is in no danger runs on toward his team.
  const left = shareOf(o, s.ball) < 0.8 ? 0 : s.ma(player) - distance(s.square(player), s.ball);
  const run = Math.max(0, Math.min(left, o.toGo(s.ball) - 1));
  return squareAt(xOf(s.ball) + run * forward(o.side), yOf(s.ball));
}

/** Scores if that is certain. Otherwise keeps out of other plans the best fetcher, and on the last turn any scorers. */
function survey(o: Outlook): Plan | undefined {
  const { s, notes } = o;
  chooseReceivers(o);
  if (o.weHold) {
    if (o.toGo(s.ball) <= s.ma(s.carrier) && !o.isMarked(s.ball)) {
      offerCarrierPlans(o, list.clear(0));
      if (list.best && o.toGo(list.best.square) === 0) return list.best;
    }
    if (o.turnsLeft > 0 || o.settings.care === 0) return undefined;
    offerCarrierPlans(o, list.clear());
    return list.best && putOff(o, list.best);
  }
  if (o.theyHold || s.ball === NOWHERE) return undefined;
  if (s.ballState === Ball.Resting && shareOf(o, s.ball) > 0.5) notes[Note.Anchor] = s.ball;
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

/** A block by the first player who has a good one. Nobody is asked twice, which is quicker than finding the best. */
function firstBlock(o: Outlook, mostRisk: number): Plan | undefined {
  const skilled = o.s.withSkill(Skill.Block);
  for (let rest = ableToBlock(o.s, o.spare & ~o.noted(Note.Weighed)); rest !== 0;) {
    const blocker = lowestBit((rest & skilled) === 0 ? rest : rest & skilled);
    rest ^= 1 << blocker;
    offerBlocks(o, only(blocker), standingFoes(o), list.clear(mostRisk));
    if (list.best) return list.best;
    o.addToNote(Note.Weighed, blocker);
  }
  return undefined;
}

function blockSafely(o: Outlook): Plan | undefined {
  if (o.settings.care === 0) return firstBlock(o, o.weights.earlyRisk);
  offerBlocks(o, o.spare, standingFoes(o), list.clear(o.weights.earlyRisk));
  return list.best;
}

/** Whether the Blitz is still to be had, and not promised to a plan that was put off. */
function blitzSafely(o: Outlook): Plan | undefined {
  if (o.settings.care === 0 || (o.theyHold && o.noted(Note.Reserved) !== 0)) return undefined;
  offerBlitzes(o, o.spare, standingFoes(o), list.clear());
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

function planFoul(o: Outlook): undefined {
  o.notes[Note.Weighed] = 0;
  offerFouls(o, o.spare, list.clear());
  if (list.best) o.addToNote(Note.Reserved, list.best.player);
}

/** The one with the least movement to spare chooses first, since he has the fewest good squares. */
function nextToMove(o: Outlook, players: Players): Player {
  const { s, focus } = o;
  let next = NOBODY;
  let least = Infinity;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const slack =
      o.weights.fastLast * s.ma(player) - distance(s.square(player), focus) - (s.isStanding(player) ? 0 : s.ma(player));
    // When only a few may move, they should be those near enough to matter.
    const order = o.settings.care === 0 && s.isStanding(player) ? 100 - slack : slack;
    if (order >= least) continue;
    next = player;
    least = order;
  }
  return next;
}

function takePositions(o: Outlook): Plan | undefined {
  const { s, notes, settings } = o;
  if (o.foeTurnsLeft === 0 && o.turnsLeft === 0) return undefined;
  const { spare } = o;
  const gazers = spare & s.withSkill(Skill.HypnoticGaze);
  const movable = (notes[Note.Moves] < settings.moves ? o.unmarked(spare) : 0) | (spare & ~s.zoned) | gazers;
  for (let rest = movable & ~o.noted(Note.Settled); rest !== 0;) {
    const player = nextToMove(o, rest);
    const square = s.square(player);
    rest ^= 1 << player;
    if (o.isMarked(square)) {
      if (settings.care > 0) offerDodges(o, only(player) & ~gazers, list.clear(1, o.weights.riseAndDodge));
      if (settings.care === 0 || list.length === 0) return standStill(player, square);
      continue;
    } else {
      offerMoves(o, player, list.clear());
      if (list.best && s.isStanding(player)) notes[Note.Moves]++;
      if (list.best) return list.best;
    }
    o.addToNote(Note.Settled, player);
  }
  return undefined;
}

/** An action in which he only gets up, comes to his senses or uses his gaze, and then thinks again. */
function standStill(player: Player, square: Square, action: PlayerAction = PlayerAction.Move): Plan {
  list.clear().offer(player, action, square, square, 1, 0);
  return list.plans[0];
}

/** Takes the list's best plan if it gains more for its risk than the one chosen so far, and notes what waits on either. */
function compare(o: Outlook): void {
  const { best } = list;
  if (!best) return;
  const better = best.value * (chosen.risk + SLIGHT_RISK) > chosen.value * (best.risk + SLIGHT_RISK);
  o.notes[Note.Pending] += Math.round(better ? chosen.value : best.value);
  if (better) chosen.copyFrom(best);
}

/** Of all that is worth its risk, what gains most for it goes first. */
function gamble(o: Outlook): Plan | undefined {
  const { s, notes } = o;
  const foes = standingFoes(o);
  notes[Note.Idle] = toSlots(o.ready);
  notes[Note.Pending] = chosen.value = 0;
  if (o.settings.care === 0) return firstBlock(o, 1);
  list.clear();
  if (!o.theyHold) offerBallPlans(o, list);
  compare(o);
  const needed = list.best ? castOf(o, list.best) : 0;
  const others = o.ready & ~only(s.carrier) & ~needed;
  const stuck = o.weHold && o.isMarked(s.ball) ? o.ready & only(s.carrier) : 0;

  offerBlocks(o, others, foes, list.clear());
  compare(o);
  offerBlitzes(o, others | stuck, foes, list.clear());
  compare(o);
  if (o.foeTurnsLeft > 0) {
    offerDodges(o, others & ~o.noted(Note.Stuck), list.clear());
    compare(o);
  }
  if (chosen.value > 0) return chosen;
  offerFouls(o, others, list.clear());
  return list.best;
}

/** Those who were kept for a plan that came to nothing, or whom a block has freed, take up positions after all. */
function tidyUp(o: Outlook): Plan | undefined {
  o.notes[Note.Reserved] = o.notes[Note.Pending] = 0;
  if (o.settings.care === 0) return undefined;
  const plan = takePositions(o);
  if (plan) return plan;
  const lying = o.spare & ~o.s.zoned;
  return lying === 0 ? undefined : standStill(lowestBit(lying), o.s.square(lowestBit(lying)));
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
