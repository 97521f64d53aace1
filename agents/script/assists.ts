import { countBits, lowestBit } from '../../env/bits.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, neighbour, NOWHERE, type Square } from '../../env/square.ts';
import { only, PlayerAction, type Player } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';
import type { Shortlist } from './plan.ts';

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
  const net = value - (o.theyHold ? weights.helper : weights.escortHelper) / Math.max(1, countBits(free));
  if (net <= list.bar || s.has(blocker, Skill.WildAnimal)) return;

  const centre = s.square(target);
  const lying = spare & ~s.zoned;
  for (let rest = (free | lying) & ~s.withSkill(Skill.BigGuy); rest !== 0; rest &= rest - 1) {
    const helper = lowestBit(rest);
    const start = s.square(helper);
    const away = distance(start, centre);
    // A Blitz is better kept for a player with Block, and one who is lying down has nothing else to do.
    const aptness =
      (s.isStanding(helper) ? 0 : weights.proneHelper) - (s.has(helper, Skill.Block) ? weights.skilledHelper : 0);
    const most = net + aptness - weights.helperSquare * away;
    if (away > s.ma(helper) + 1 || most <= list.bar) continue;

    let best: Square = NOWHERE;
    let bestCost = Infinity;
    for (let index = 0; index < directions.length; index++) {
      const square = neighbour(centre, directions[index]);
      if (square === from || square === s.ball || (square !== start && !s.isEmpty(square))) continue;
      if (s.zonesOn(foe, square) > 1 && !s.has(helper, Skill.Guard)) continue;
      const wrongSide = o.toGo(square) < o.toGo(centre) ? weights.helperBeyond : 0;
      const cost =
        weights.helperAstray * distance(square, focus) +
        wrongSide +
        (o.toSideline(square) === 0 ? weights.nextToSideline : 0);
      if (cost >= bestCost || !o.routesOf(helper).isSafe(square)) continue;
      best = square;
      bestCost = cost;
    }
    if (best !== NOWHERE) list.offer(helper, PlayerAction.Move, best, NOWHERE, most - bestCost, 0);
  }
}
