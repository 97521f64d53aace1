/** Plans that look well in a rehearsal only because nothing in it goes wrong, and the other side never moves. */
import { toSideline } from '../../env/distances.ts';
import { USUAL_GO_FOR_ITS } from '../../env/rules/targets.ts';
import { distance, type Square } from '../../env/square.ts';
import { NOBODY, only, PlayerAction } from '../../env/state/terms.ts';
import type { Outlook } from '../script/outlook.ts';
import type { Plan } from '../script/plan.ts';
import { awake, Raid } from '../script/raid.ts';

export type Intent = Pick<Plan, 'player' | 'action' | 'square' | 'target'>;

const raid = new Raid();

function isWithinTheirReach(o: Outlook, square: Square): boolean {
  const { s } = o;
  return raid.flood(s, awake(s, s.onPitch(o.foe)), o.mates & ~only(s.carrier), 0, USUAL_GO_FOR_ITS).threatens(square);
}

/** `advised` is the script's own plan, where it has one. */
export function isFolly(o: Outlook, { player, action, square, target }: Intent, advised: Intent | undefined): boolean {
  const { s } = o;
  // A carrier on the sideline can be pushed into the crowd.
  if (player === s.carrier) {
    const keepsBall = action === PlayerAction.Move || action === PlayerAction.Blitz;
    return keepsBall && toSideline(s, square) === 0 && o.toGo(square) > 0 && isWithinTheirReach(o, square);
  }
  if (s.actor !== NOBODY) return false;
  // A dropped ball should find its guards in place.
  if (s.carrier === NOBODY && square === s.ball) {
    return advised?.action === PlayerAction.Move && advised.square !== s.ball && isWithinTheirReach(o, square);
  }
  // One who hits from where he stands can Block, and leave the Blitz to another.
  const staysPut = square === s.square(player) && s.isStanding(player) && distance(square, target) === 1;
  return action === PlayerAction.Blitz && staysPut;
}
