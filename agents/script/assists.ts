import { countBits, lowestBit } from '../../env/bits.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, neighbour, NOWHERE, type Square } from '../../env/square.ts';
import { only, PlayerAction, type Player } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';
import type { Shortlist } from './plan.ts';

/** What each square costs that a helper walks, or stands from the ball. It only breaks ties. */
const DETOUR = 0.05;

/**
 * Offers moves that bring one more assist against `target`, for a block by `blocker` from `from` that would then be
 * worth `value`.
 */
export function offerAssists(
  o: Outlook,
  blocker: Player,
  from: Square,
  target: Player,
  value: number,
  list: Shortlist,
): void {
  const { s, weights, directions, foe, focus } = o;
  const spare = o.spare & ~only(blocker);
  const free = o.unmarked(spare);
  const net = value - weights.helper / Math.max(1, countBits(free));
  if (net <= list.bar || s.has(blocker, Skill.WildAnimal)) return;

  const centre = s.square(target);
  const lying = spare & ~s.zoned;
  for (let rest = (free | lying) & ~s.withSkill(Skill.BigGuy); rest !== 0; rest &= rest - 1) {
    const helper = lowestBit(rest);
    const start = s.square(helper);
    const away = distance(start, centre);
    // A Blitz is better kept for a player with Block, and one who is lying down has nothing else to do.
    const aptness = (s.isStanding(helper) ? 0 : DETOUR * 8) - (s.has(helper, Skill.Block) ? DETOUR * 4 : 0);
    const most = net + aptness - DETOUR * away;
    if (away > s.ma(helper) + 1 || most <= list.bar) continue;

    let best: Square = NOWHERE;
    let bestCost = Infinity;
    for (let index = 0; index < directions.length; index++) {
      const square = neighbour(centre, directions[index]);
      if (square === from || square === s.ball || (square !== start && !s.isEmpty(square))) continue;
      if (s.zonesOn(foe, square) > 1 && !s.has(helper, Skill.Guard)) continue;
      const cost = DETOUR * distance(square, focus) + (o.toSideline(square) === 0 ? weights.sideline : 0);
      if (cost >= bestCost || !o.routesOf(helper).isSafe(square)) continue;
      best = square;
      bestCost = cost;
    }
    if (best !== NOWHERE) list.offer(helper, PlayerAction.Move, best, NOWHERE, most - bestCost / 4, 0);
  }
}
