/** Carrying out a plan, and making a new one for the actor when it is done or has gone wrong. */
import { Act, goTo, type Action } from '../../env/actions/action.ts';
import { hasBit } from '../../env/bits.ts';
import { foulTargets } from '../../env/rules/foul.ts';
import { mayBlock, mayMove, mustBlock } from '../../env/rules/may-act.ts';
import { blockTargets } from '../../env/rules/strength.ts';
import { gazeTarget, gazeTargets } from '../../env/skills/hypnotic-gaze.ts';
import { Skill } from '../../env/skills/skills.ts';
import { throwableAround } from '../../env/skills/throw-teammate.ts';
import { directionTo, distance, neighbour, NOWHERE, type Directions, type Square } from '../../env/square.ts';
import { NOBODY, only, PlayerAction } from '../../env/state/terms.ts';
import { offerCarrierPlans, offerFetches } from './ball.ts';
import { offerBlitzes, offerBlocks, standingFoes } from './blocks.ts';
import { offerFouls } from './fouls.ts';
import { offerMoves } from './moves.ts';
import { hasPlan, Note, notePlan } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { Shortlist } from './plan.ts';

export const NO_ACTION = -1;
const list = new Shortlist();

/** The gaze costs nothing, so it goes to whoever is easiest to beat, and seldom to one who is about to be blocked. */
function gaze(o: Outlook): Action {
  const { s, directions } = o;
  const targets = gazeTargets(s, s.actor);
  let best = NO_ACTION;
  let easiest = Infinity;
  for (const direction of directions) {
    if (!hasBit(targets, direction)) continue;
    const square = neighbour(s.square(s.actor), direction);
    const need = gazeTarget(s, s.playerAt(square)) + (square === o.notes[Note.Target] ? 2 : 0);
    if (need >= easiest) continue;
    best = Act.Gaze + direction;
    easiest = need;
  }
  return best;
}

function toward(kind: Act, allowed: Directions, from: Square, to: Square): Action {
  return distance(from, to) === 1 && hasBit(allowed, directionTo(from, to)) ? kind + directionTo(from, to) : NO_ACTION;
}

/** The block, foul, hand-off or throw that the plan ends in, if he can make it from where he stands. */
function deed({ s, side, notes }: Outlook): Action {
  const { actor, action } = s;
  const here = s.square(actor);
  const target = notes[Note.Target];
  if (target === NOWHERE || target === here) return NO_ACTION;
  if (action === PlayerAction.Foul) return toward(Act.Foul, foulTargets(s, actor, here), here, target);
  if (action === PlayerAction.HandOff && s.carrier === actor)
    return toward(Act.HandOff, s.zonesAround(side, here), here, target);
  if (action !== PlayerAction.Pass)
    return mayBlock(s) ? toward(Act.Block, blockTargets(s, actor, here), here, target) : NO_ACTION;

  if (notes[Note.Square] === NOWHERE) return s.carrier === actor ? Act.HailMary : NO_ACTION;
  if (notes[Note.Square] !== here) return NO_ACTION;
  return s.carrier === actor ? Act.Throw : toward(Act.ThrowTeammate, throwableAround(s, actor, here), here, s.ball);
}

/** The next action of the noted plan, or `NO_ACTION` if he should think again. */
export function follow(o: Outlook): Action {
  const { s, notes } = o;
  const here = s.square(s.actor);
  const square = notes[Note.Square];
  const yetToSetOff = square !== here && square !== NOWHERE && s.squaresUsed === notes[Note.SquaresUsed];
  if (yetToSetOff && !mustBlock(s) && mayMove(s)) {
    // One step needs no search for the way.
    return distance(here, square) === 1 && s.isEmpty(square) ? Act.Step + directionTo(here, square) : goTo(square);
  }
  return square === here && notes[Note.Target] === NOWHERE && !mustBlock(s) ? Act.EndAction : deed(o);
}

/** Offers what the actor could do with the rest of his action. */
export function offerSequels(o: Outlook, sequels: Shortlist): void {
  const { s } = o;
  const { actor } = s;
  if (mustBlock(s) || s.action === PlayerAction.Block) {
    if (mayBlock(s)) offerBlocks(o, only(actor), standingFoes(o), sequels.clear(1, -Infinity));
    return;
  }
  if (s.carrier === actor) return offerCarrierPlans(o, sequels);
  if (mayBlock(s)) offerBlitzes(o, only(actor), standingFoes(o), sequels);
  else if (s.action === PlayerAction.Foul) offerFouls(o, only(actor), sequels);
  if (sequels.length > 0 || !mayMove(s) || (o.settings.care === 0 && s.carrier !== NOBODY)) return;

  if (s.carrier === NOBODY) {
    // He leaves a loose ball to a team-mate who has a better chance at it.
    offerFetches(o, o.ready | only(actor), sequels);
    if (sequels.best?.player === actor) return;
    sequels.clear();
  }
  if (!o.isMarked(s.square(actor))) offerMoves(o, actor, sequels);
}

export function nextAction(o: Outlook): Action {
  const { s, notes } = o;
  if (s.has(s.actor, Skill.HypnoticGaze) && !mustBlock(s) && gazeTargets(s, s.actor) !== 0) return gaze(o);
  const planned = hasPlan(s, notes) ? follow(o) : NO_ACTION;
  if (planned !== NO_ACTION) return planned;

  offerSequels(o, list.clear());
  if (!list.best) return Act.EndAction;
  notePlan(s, notes, list.best);
  const action = follow(o);
  return action === NO_ACTION ? Act.EndAction : action;
}
