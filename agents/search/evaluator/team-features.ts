/** The inputs that describe a side, wherever the ball is. */
import { countBits, lowestBit } from '../../../env/bits.ts';
import { toSideline } from '../../../env/distances.ts';
import { teamRerollsLeft } from '../../../env/rules/rerolls.ts';
import { attackStrength, defenceStrength, diceFor } from '../../../env/rules/strength.ts';
import { Skill } from '../../../env/skills/skills.ts';
import type { StateView } from '../../../env/state/state.ts';
import {
  NOBODY,
  only,
  otherSide,
  Phase,
  playersOf,
  Status,
  type Players,
  type Side,
} from '../../../env/state/terms.ts';
import { BlockOdds } from '../../script/block-odds.ts';
import { chanceToBreakArmour, tollOf, worthOf } from '../../script/worth.ts';
import type { Inputs } from './inputs.ts';
import { turnsOf, unmarked } from './measures.ts';

const odds = new BlockOdds();

export function describeTeam(s: StateView, side: Side, inputs: Inputs): void {
  const reserves = s.withStatus(Status.Reserve) & playersOf(side);
  const fit = s.onPitch(side) | reserves;
  const playing = s.phase === Phase.Turn ? s.onPitch(side) : fit;
  const count = Math.max(1, countBits(playing));
  const fielded = Math.min(s.pitch.size, countBits(playing)) / s.pitch.size;
  let [ma, st, ag, av, worth] = [0, 0, 0, 0, 0];
  for (let rest = playing; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    ma += s.ma(player) - 6;
    st += s.st(player) - 3;
    ag += s.ag(player) - 3;
    av += s.av(player) - 8;
    worth += worthOf(s, player);
  }
  inputs.add(4 * (fielded - 1));
  inputs.add(4 * ((fielded * worth) / count - 1));
  inputs.add(4 * (Math.min(s.pitch.size, countBits(fit)) / s.pitch.size - 1));
  inputs.add((3 * countBits(s.withStatus(Status.KnockedOut) & playersOf(side))) / s.pitch.size);
  inputs.add(ma / count / 2);
  inputs.add((2 * st) / count);
  inputs.add(ag / count);
  inputs.add(av / count);
  inputs.add(countBits(s.withSkill(Skill.Block) & playing) / count);
  inputs.add(countBits(s.withSkill(Skill.Dodge) & playing) / count);
  inputs.add(teamRerollsLeft(s, side) > 0);
  inputs.add((Math.min(turnsOf(s, side), teamRerollsLeft(s, side)) * Math.sqrt(turnsOf(s, side))) / 6);
}

/** Who is down, who is free, and the blocks that the side could throw. Returns those whom it could hit on two dice. */
export function describeFight(s: StateView, side: Side, inputs: Inputs): Players {
  const standing = s.zoned & playersOf(side);
  const free = unmarked(s, standing);
  const prone = s.withStatus(Status.Prone) & playersOf(side);
  let [strong, even, weak, harm, byCrowd, markedByCrowd] = [0, 0, 0, 0, 0, 0];
  let hit: Players = 0;
  for (let rest = standing; rest !== 0; rest &= rest - 1) {
    const blocker = lowestBit(rest);
    const square = s.square(blocker);
    if (toSideline(s, square) === 0) byCrowd++;
    if (toSideline(s, square) === 0 && (free & only(blocker)) === 0) markedByCrowd++;
    let [best, bestDice, bestTarget] = [0, 0, NOBODY];
    for (let others = s.markers(otherSide(side), square) & ~hit; others !== 0; others &= others - 1) {
      const target = lowestBit(others);
      const dice = diceFor(attackStrength(s, blocker, target), defenceStrength(s, blocker, target));
      const { fells, falls } = odds.between(s, blocker, target).on(dice);
      if (bestTarget !== NOBODY && fells - falls <= best) continue;
      best = fells - falls;
      bestDice = dice;
      bestTarget = target;
    }
    if (bestDice > 1) strong += best;
    else if (bestDice === 1) even += best + 1 / 3;
    else if (bestDice < 0) weak++;
    if (bestDice > 0) harm += best * chanceToBreakArmour(s, bestTarget) * tollOf(s, bestTarget);
    if (bestDice > 1) hit |= only(bestTarget);
  }
  inputs.add(strong);
  inputs.add(even);
  inputs.add(weak / 3);
  inputs.add(3 * harm);
  inputs.add(byCrowd / 2);
  inputs.add(markedByCrowd);
  inputs.add(countBits(free) / 5);
  inputs.add(countBits(prone) / 3);
  inputs.add(countBits(prone & ~unmarked(s, prone)) / 3);
  inputs.add(countBits(s.withStatus(Status.Stunned) & playersOf(side)) / 2);
  return hit;
}
