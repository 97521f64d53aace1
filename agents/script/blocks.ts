/** Block and Blitz actions, and the assists that go before them. */
import { lowestBit } from '../../env/bits.ts';
import { chanceToSetOff } from '../../env/routes/mover.ts';
import { approach } from '../../env/routes/path-actions.ts';
import { ableToBlock } from '../../env/rules/may-act.ts';
import { attackStrength, blockerStrength, defenceStrength, diceFor } from '../../env/rules/strength.ts';
import { mostGoForIts } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, neighbour, NOWHERE, type Square } from '../../env/square.ts';
import { NOBODY, PlayerAction, playersOf, Status, type Player, type Players } from '../../env/state/terms.ts';
import { offerAssists } from './assists.ts';
import { Matchup } from './block-value.ts';
import type { Outlook } from './outlook.ts';
import type { Shortlist } from './plan.ts';

const matchup = new Matchup();

/** The opponents who can be blocked. */
export function standingFoes({ s, foe }: Outlook): Players {
  return s.withStatus(Status.Standing) & playersOf(foe);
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
  if (diceFor(attack + 1, defence) > diceFor(attack, defence)) {
    const value = matchup.weigh(attack + 1, defence) - cost;
    if (attack === defence || target === o.s.carrier) offerAssists(o, blocker, from, target, value, list);
  }
}

export function offerBlocks(o: Outlook, blockers: Players, targets: Players, list: Shortlist): void {
  const { s } = o;
  for (let rest = ableToBlock(s, blockers); rest !== 0; rest &= rest - 1) {
    const blocker = lowestBit(rest);
    const from = s.square(blocker);
    const willing = chanceToSetOff(s, blocker);
    for (let others = targets; others !== 0; others &= others - 1) {
      const target = lowestBit(others);
      if (distance(from, s.square(target)) !== 1) continue;
      const attack = attackStrength(s, blocker, target);
      const defence = defenceStrength(s, blocker, target);
      const value = willing * matchup.of(o, blocker, target).from(from).weigh(attack, defence);
      list.offer(blocker, PlayerAction.Block, from, s.square(target), value, matchup.risk);
      offerHelp(o, blocker, from, target, attack, defence, 0, list);
    }
  }
}

/** Offers Blitzes that need no roll on the way, and against the ball carrier, those that do. */
export function offerBlitzes(o: Outlook, blitzers: Players, targets: Players, list: Shortlist): void {
  const { s } = o;
  if (s.actionsLeft(PlayerAction.Blitz) === 0 && s.action !== PlayerAction.Blitz) return;
  for (let rest = blitzers; rest !== 0; rest &= rest - 1) {
    const blitzer = lowestBit(rest);
    const start = s.square(blitzer);
    const marked = o.isMarked(start);
    for (let others = targets; others !== 0; others &= others - 1) {
      const target = lowestBit(others);
      const away = distance(start, s.square(target));
      const safe = away <= (marked ? 1 : s.ma(blitzer)) && offerSafeBlitz(o, blitzer, target, list);
      const inRange = away <= s.ma(blitzer) + mostGoForIts(s, blitzer);
      if (!safe && target === s.carrier && inRange) offerRiskyBlitz(o, blitzer, target, list);
    }
  }
}

/** Returns false if he cannot get there without a roll. */
function offerSafeBlitz(o: Outlook, blitzer: Player, target: Player, list: Shortlist): boolean {
  const { s, directions } = o;
  const start = s.square(blitzer);
  const centre = s.square(target);
  const willing = chanceToSetOff(s, blitzer);
  const helped = attackStrength(s, blitzer, target, 0);
  matchup.of(o, blitzer, target);
  if (o.toSideline(centre) > 0) {
    const strongest = blockerStrength(s, blitzer, true) + helped;
    if (matchup.weigh(Math.max(strongest, Math.min(strongest, s.st(target)) + 1), s.st(target)) <= list.bar)
      return true;
  }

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

/** What it costs to send him to this square rather than where he would stand best. */
function costOfBlitz(o: Outlook, blitzer: Player, from: Square): number {
  const { s, weights } = o;
  const company = Math.max(0, s.zonesOn(o.foe, from) - 1);
  const edge = o.toSideline(from) === 0 ? weights.nextToSideline : 0;
  // From the side nearer our own end zone, the push goes the right way and he stays in front of the ball.
  const facing = o.theyHold ? weights.blitzSquare * (o.foeToGo(from) - o.foeToGo(o.focus)) : 0;
  const walk = weights.blitzSquare * distance(s.square(blitzer), from);
  return (s.isStanding(blitzer) ? weights.blitzer : 0) + weights.blitzContact * company + walk + edge + facing / 2;
}

function offerRiskyBlitz(o: Outlook, blitzer: Player, target: Player, list: Shortlist): void {
  const { s } = o;
  const attack = attackStrength(s, blitzer, target, blockerStrength(s, blitzer, true));
  if (matchup.of(o, blitzer, target).weigh(attack, s.st(target)) <= list.bar) return;
  const from = approach(o.routesOf(blitzer), target, PlayerAction.Blitz);
  if (from === NOWHERE) return;

  const arrives = o.chanceToReach(blitzer, from, 1);
  const block = matchup.from(from).weigh(attack, defenceStrength(s, blitzer, target, from));
  const value = chanceToSetOff(s, blitzer) * o.expect(arrives, block, matchup.fallen) - costOfBlitz(o, blitzer, from);
  // Going to the target's own square leaves the way to the engine, which keeps a square in hand for the block.
  const square = s.square(target);
  list.offer(blitzer, PlayerAction.Blitz, square, square, value, 1 - arrives * (1 - matchup.risk));
}
