/** Throw Team-mate and Hail Mary Pass, which pay only when the ball has no better way forward. */
import { lowestBit } from '../../env/bits.ts';
import { chanceOfD6 } from '../../env/dice/dice.ts';
import { chanceToSetOff } from '../../env/routes/mover.ts';
import { mayHailMary } from '../../env/rules/pass.ts';
import { LONGEST_TEAMMATE_RANGE, measure } from '../../env/rules/ranges.ts';
import { highestFumble, landingTarget, mostGoForIts, passModifier, passTarget } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { neighbour, NOWHERE, squareAt, xOf, yOf, type Square } from '../../env/square.ts';
import { forward, only, PlayerAction, type Player, type Players } from '../../env/state/terms.ts';
import { chanceOfRoll, chanceToCatch } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { mayTake, squareToHandOffFrom } from './passes.ts';
import { Shortlist } from './plan.ts';
import { heldValue, looseValue, shareOf, touchdownValue } from './prospects.ts';
import { fallCost } from './worth.ts';

/** How far ahead, and to each side, a throw of a team-mate is looked for. */
export const LONGEST_THROW = 6;
const WIDEST_THROW = 3;
/** The chance that three scatters bring the ball back to its target, or next to it for Diving Catch. */
const SCATTERS_BACK = 24 / 512;
const SCATTERS_NEAR = 240 / 512;
const HAIL_MARY_FLIES = 5 / 6;
/** The chance that a thrown player who has landed gets through to an end zone that is in his range. */
const RUNS_IN = 0.75;
/** The chance that one who scatters comes down in an empty square: in the open, and near a sideline. */
const MISSES_PLAYERS = 0.9;
const MISSES_CROWD = 0.7;

const onward = new Shortlist();

function valueOfLanding(o: Outlook, thrown: Player, square: Square): number {
  const run = (o.ready & only(thrown)) === 0 ? 0 : o.s.ma(thrown);
  const toGo = o.toGo(square) - run;
  if (toGo <= 0) return touchdownValue(o);
  const held = heldValue(o, toGo, o.s.ma(thrown));
  const alone = (held + looseValue(o, square)) / 2;
  return run > 0 && toGo <= mostGoForIts(o.s, thrown) ? Math.max(alone, RUNS_IN ** toGo * touchdownValue(o)) : alone;
}

/** Offers throws from one square of a player who holds the ball. Their target is where he is to land. */
function offerThrowsFrom(
  o: Outlook,
  thrower: Player,
  from: Square,
  thrown: Player,
  baseline: number,
  list: Shortlist,
): void {
  const { s } = o;
  const willing = thrower === s.actor ? 1 : chanceToSetOff(s, thrower);
  const spared = s.has(thrower, Skill.AlwaysHungry) ? chanceOfD6(2) : 1;
  for (let ahead = LONGEST_THROW; ahead > 0; ahead--) {
    for (let aside = -WIDEST_THROW; aside <= WIDEST_THROW; aside++) {
      const x = xOf(from) + ahead * forward(o.side);
      const y = yOf(from) + aside;
      const to = squareAt(x, y);
      if (!s.contains(x, y) || !s.isEmpty(to) || measure(from, to) > LONGEST_TEAMMATE_RANGE) continue;
      const modifier = passModifier(s, thrower, from, measure(from, to), true);
      const accurate = chanceOfD6(passTarget(s, thrower, modifier));
      const scattered = chanceOfD6(highestFumble(s, thrower, modifier) + 1) - accurate;
      const trust = o.rerollTrust(thrown);
      const lands =
        accurate * chanceOfRoll(landingTarget(s, thrown, to, true), trust) +
        scattered *
          chanceOfRoll(landingTarget(s, thrown, to, false), trust) *
          (o.toSideline(to) < 2 ? MISSES_CROWD : MISSES_PLAYERS);
      const value = o.expect(spared * lands, valueOfLanding(o, thrown, to), looseValue(o, to) - fallCost(o, thrown));
      list.offer(thrower, PlayerAction.Pass, from, to, willing * (value - baseline), 1 - spared * lands);
    }
  }
}

/** Those who could still throw a team-mate this turn. */
export function throwers({ s, ready }: Outlook): Players {
  return s.actionsLeft(PlayerAction.Pass) === 0 ? 0 : ready & s.withSkill(Skill.ThrowTeammate) & ~only(s.carrier);
}

/** Those of them who stand next to one of `players` who can be thrown. */
export function throwersOf(o: Outlook, players: Players): Players {
  const { s } = o;
  let near = 0;
  for (let rest = players & s.withSkill(Skill.RightStuff); rest !== 0; rest &= rest - 1) {
    near |= s.markers(o.side, s.square(lowestBit(rest)));
  }
  return near & throwers(o);
}

export function offerTeammateThrows(o: Outlook, baseline: number, list: Shortlist): void {
  const { s, directions } = o;
  if (!s.has(s.carrier, Skill.RightStuff)) return;
  for (let rest = throwers(o); rest !== 0; rest &= rest - 1) {
    const thrower = lowestBit(rest);
    let from: Square = NOWHERE;
    for (let index = 0; index < directions.length && from === NOWHERE; index++) {
      if (o.routesOf(thrower).isSafe(neighbour(s.ball, directions[index]))) from = neighbour(s.ball, directions[index]);
    }
    if (from !== NOWHERE) offerThrowsFrom(o, thrower, from, s.carrier, baseline, list);
  }
}

/** On the last turn, offers hand-offs to those who stand by a thrower, and could be thrown and then run. */
export function offerRelays(o: Outlook, baseline: number, list: Shortlist): void {
  const { s } = o;
  if (o.turnsLeft > 0 || !mayTake(o, PlayerAction.HandOff) || o.settings.passing === 0) return;
  const light = o.ready & s.withSkill(Skill.RightStuff) & ~only(s.carrier);
  for (let rest = throwers(o); rest !== 0; rest &= rest - 1) {
    const thrower = lowestBit(rest);
    for (let others = light & s.markers(o.side, s.square(thrower)); others !== 0; others &= others - 1) {
      const thrown = lowestBit(others);
      offerThrowsFrom(o, thrower, s.square(thrower), thrown, baseline, onward.clear());
      const beside = onward.best ? squareToHandOffFrom(o, s.carrier, s.square(thrown)) : NOWHERE;
      if (beside === NOWHERE) continue;
      const chance = o.chanceToReach(s.carrier, beside) * chanceToCatch(s, thrown, o.rerollTrust(thrown));
      const value = o.expect(chance, onward.plans[0].value, looseValue(o, beside) - baseline);
      list.offer(s.carrier, PlayerAction.HandOff, beside, s.square(thrown), value, 1 - chance);
    }
  }
}

/** Offers a Hail Mary to each team-mate: a last hope, or a way to get the ball far from our own end zone. */
export function offerHailMaries(o: Outlook, baseline: number, list: Shortlist): void {
  const { s } = o;
  const { carrier, ball } = s;
  if (!mayHailMary(s, carrier) || !mayTake(o, PlayerAction.Pass) || o.settings.passing === 0) return;
  for (let rest = o.mates & ~only(carrier); rest !== 0; rest &= rest - 1) {
    const receiver = lowestBit(rest);
    const to = s.square(receiver);
    if (measure(ball, to) <= LONGEST_TEAMMATE_RANGE) continue;
    const caught = (s.has(receiver, Skill.DivingCatch) ? SCATTERS_NEAR : SCATTERS_BACK) * chanceToCatch(s, receiver);
    const arrived = o.expect(caught, valueOfLanding(o, receiver, to), looseValue(o, to, shareOf(o, to)));
    const value = o.expect(HAIL_MARY_FLIES, arrived, looseValue(o, ball)) - baseline;
    // A Hail Mary is planned as a pass from nowhere.
    list.offer(carrier, PlayerAction.Pass, NOWHERE, to, value, 1 - HAIL_MARY_FLIES * caught);
  }
}
