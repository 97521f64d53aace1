/** Block and Blitz actions, and the assists that go before them. */
import { hasBit, lowestBit } from '../../env/bits.ts';
import { chanceToSetOff } from '../../env/routes/mover.ts';
import { ableToBlock } from '../../env/rules/may-act.ts';
import { attackStrength, blockerStrength, defenceStrength } from '../../env/rules/strength.ts';
import { mostGoForIts } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { bitInRow, rowOf, distance, neighbour, NOWHERE, type Square } from '../../env/square.ts';
import {
  firstPreferring,
  NOBODY,
  only,
  PlayerAction,
  SLOTS,
  type Player,
  type Players,
} from '../../env/state/terms.ts';
import { offerAssists } from './assists.ts';
import { isByCrowd, Matchup, prizeFor } from './block-value.ts';
import { Note } from './notes.ts';
import { bestOdds } from './odds.ts';
import type { Outlook } from './outlook.ts';
import type { Shortlist } from './plan.ts';
import { isInRange } from './prospects.ts';

/** About the most of a target's prize that a block can be expected to win. */
const BEST_FELLING = 0.85;

const matchup = new Matchup();
const ranked = new Int8Array(SLOTS);
const prizes = new Float64Array(SLOTS);

/** The opponents who can be blocked. */
export function standingFoes({ s, foe }: Outlook): Players {
  return s.standing(foe);
}

/** Nobody else may move while an action is under way, or while a Wild Animal has yet to act. */
function mayHelp({ s, ready }: Outlook): boolean {
  return s.actor === NOBODY && (ready & s.withSkill(Skill.WildAnimal)) === 0;
}

/** Offers the moves that would give a block better dice, where it is not yet on two. */
function offerHelp(
  o: Outlook,
  blocker: Player,
  from: Square,
  target: Player,
  attack: number,
  defence: number,
  cost: number,
  list: Shortlist,
): void {
  if (o.settings.care === 0 || attack > defence || !mayHelp(o)) return;
  if (attack === defence || (attack + 1 === defence && target === o.s.carrier)) {
    offerAssists(o, blocker, from, target, matchup.weigh(attack + 1, defence) - cost, list);
  }
}

export function offerBlocks(o: Outlook, blockers: Players, targets: Players, list: Shortlist): void {
  const { s } = o;
  // A careless coach does not weigh blocks on too few dice, unless he must make one.
  const edge = o.settings.care > 0 || list.bar < 0 ? -Infinity : Number(list.mostRisk < 1);
  for (let rest = ableToBlock(s, blockers); rest !== 0; rest &= rest - 1) {
    const blocker = lowestBit(rest);
    const from = s.square(blocker);
    const willing = chanceToSetOff(s, blocker);
    for (let others = targets & (s.markers(o.foe, from) | ~o.foes); others !== 0; others &= others - 1) {
      const target = lowestBit(others);
      if (distance(from, s.square(target)) !== 1) continue;
      const attack = attackStrength(s, blocker, target);
      const defence = defenceStrength(s, blocker, target);
      if (attack < defence + edge && target !== s.carrier) continue;
      const value = willing * matchup.of(o, blocker, target).from(from).weigh(attack, defence);
      list.offer(blocker, PlayerAction.Block, from, s.square(target), value, matchup.risk);
      offerHelp(o, blocker, from, target, attack, defence, 0, list);
    }
  }
}

/** Offers the blocks of the first player who has a good one. Nobody is asked twice, so it is quicker than `offerBlocks`. */
export function offerFirstBlock(o: Outlook, list: Shortlist): void {
  const skilled = o.s.withSkill(Skill.Block);
  for (let rest = ableToBlock(o.s, o.spare & ~o.noted(Note.Weighed)); rest !== 0;) {
    const blocker = firstPreferring(rest, skilled);
    rest ^= 1 << blocker;
    offerBlocks(o, only(blocker), standingFoes(o), list);
    if (list.length > 0) return;
    o.addToNote(Note.Weighed, blocker);
  }
}

/** Offers Blitzes that need no roll on the way, and against the ball carrier, those that do. */
export function offerBlitzes(o: Outlook, blitzers: Players, targets: Players, list: Shortlist): void {
  const { s } = o;
  if (s.actionsLeft(PlayerAction.Blitz) === 0 && s.action !== PlayerAction.Blitz) return;
  const count = rankTargets(o, targets);
  const free = o.unmarked(blitzers);
  // The likeliest to be best come first, so that most of the rest can be skipped.
  const skilled = blitzers & s.withSkill(Skill.Block);
  let risky = 0;
  for (let place = 0; place < count && BEST_FELLING * prizes[place] > list.bar; place++) {
    const target = ranked[place];
    const centre = s.square(target);
    for (let rest = blitzers; rest !== 0;) {
      const blitzer = firstPreferring(rest, skilled);
      const away = distance(s.square(blitzer), centre);
      rest ^= 1 << blitzer;
      const safe = away <= (hasBit(free, blitzer) ? s.ma(blitzer) : 1) && offerSafeBlitz(o, blitzer, target, list);
      if (!safe && target === s.carrier && away <= s.ma(blitzer) + mostGoForIts(s, blitzer)) risky |= 1 << blitzer;
    }
  }
  if (o.settings.care === 0 && risky !== 0 && !isInRange(o, s.carrier)) return;
  for (let rest = risky; rest !== 0 && !o.isContent(list); rest &= rest - 1)
    offerRiskyBlitz(o, lowestBit(rest), s.carrier, list);
}

/** Sorts the targets into `ranked` by the most that felling each could bring, and returns how many there are. */
function rankTargets(o: Outlook, targets: Players): number {
  let count = 0;
  for (let rest = targets; rest !== 0; rest &= rest - 1) {
    const target = lowestBit(rest);
    const prize = prizeFor(o, target, 0, 0) + (isByCrowd(o, o.s.square(target)) ? 2 * o.weights.crowd : 0);
    let place = count++;
    for (; place > 0 && prizes[place - 1] < prize; place--) {
      prizes[place] = prizes[place - 1];
      ranked[place] = ranked[place - 1];
    }
    prizes[place] = prize;
    ranked[place] = target;
  }
  return count;
}

/** Returns false if he cannot get there without a roll, and a Blitz of his might be worth one. */
function offerSafeBlitz(o: Outlook, blitzer: Player, target: Player, list: Shortlist): boolean {
  const { s, directions } = o;
  const start = s.square(blitzer);
  const centre = s.square(target);
  const helped = attackStrength(s, blitzer, target, 0);
  matchup.of(o, blitzer, target);
  const hoped = blockerStrength(s, blitzer, true) + helped;
  const bestCase = matchup.weigh(hoped <= s.st(target) ? hoped + 1 : hoped, s.st(target));
  if (bestCase - leastCostOfBlitz(o, blitzer, distance(start, centre) - 1) <= list.bar && !isByCrowd(o, centre))
    return true;
  const willing = chanceToSetOff(s, blitzer);

  const routes = o.routesOf(blitzer);
  let best: Square = NOWHERE;
  let bestValue = -Infinity;
  let bestCost = 0;
  let bestRisk = 0;
  for (let index = 0; index < directions.length; index++) {
    const from = neighbour(centre, directions[index]);
    if ((from === s.ball && from !== start) || !routes.isSafe(from, 1)) continue;
    const cost = costOfBlitz(o, blitzer, from);
    const attack = blockerStrength(s, blitzer, from !== start) + helped;
    const value = willing * matchup.from(from).weigh(attack, defenceStrength(s, blitzer, target, from)) - cost;
    if (value <= bestValue) continue;
    best = from;
    bestValue = value;
    bestCost = cost;
    bestRisk = matchup.risk;
  }
  if (best === NOWHERE) return false;

  list.offer(blitzer, PlayerAction.Blitz, best, centre, bestValue, bestRisk);
  const attack = blockerStrength(s, blitzer, best !== start) + helped;
  matchup.from(best);
  offerHelp(o, blitzer, best, target, attack, defenceStrength(s, blitzer, target, best), bestCost, list);
  return true;
}

function leastCostOfBlitz({ s, weights }: Outlook, blitzer: Player, squares: number): number {
  return (s.isStanding(blitzer) ? weights.blitzer : 0) + weights.blitzSquare * squares;
}

/** What it costs to send him to this square rather than where he would stand best. */
function costOfBlitz(o: Outlook, blitzer: Player, from: Square): number {
  const { s, weights } = o;
  const company = Math.max(0, s.zonesOn(o.foe, from) - 1);
  const edge = o.toSideline(from) === 0 ? weights.nextToSideline : 0;
  // From the side nearer our own end zone, the push goes the right way and he stays in front of the ball.
  const wrongSide = o.theyHold && o.foeToGo(from) > o.foeToGo(o.focus) ? weights.wrongSide : 0;
  return (
    leastCostOfBlitz(o, blitzer, distance(s.square(blitzer), from)) + weights.blitzContact * company + edge + wrongSide
  );
}

function offerRiskyBlitz(o: Outlook, blitzer: Player, target: Player, list: Shortlist): void {
  const { s, directions } = o;
  const attack = attackStrength(s, blitzer, target, blockerStrength(s, blitzer, true));
  const bestCase = matchup.of(o, blitzer, target).weigh(attack, s.st(target));
  if (bestCase <= list.bar) return;

  const centre = s.square(target);
  const { risky, mover } = o.routesOf(blitzer);
  for (let hazard = o.isMarked(mover.start) ? 1 : 0, found = false; hazard <= o.mostHazard && !found; hazard++) {
    if (o.expect(bestOdds(o, blitzer, hazard), bestCase, matchup.fallen) <= list.bar) return;
    for (let index = 0; index < directions.length; index++) {
      const from = neighbour(centre, directions[index]);
      if (mover.squares === 0 || (risky.row(rowOf(from), hazard, mover.squares - 1) & bitInRow(from)) === 0) continue;
      found = true;
      const block = matchup.from(from).weigh(attack, defenceStrength(s, blitzer, target, from));
      if (block <= list.bar) continue;
      const arrives = o.chanceToReach(blitzer, from, 1);
      const value =
        chanceToSetOff(s, blitzer) * o.expect(arrives, block, matchup.fallen) - costOfBlitz(o, blitzer, from);
      // The safest way to a square may leave no movement for the block. The way to the target himself always does.
      const square = o.routesOf(blitzer).estimatedLength < mover.free ? from : centre;
      list.offer(blitzer, PlayerAction.Blitz, square, centre, value, 1 - arrives * (1 - matchup.risk));
    }
  }
}
