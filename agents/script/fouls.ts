import { countBits, lowestBit } from '../../env/bits.ts';
import { chanceOf2D6 } from '../../env/dice/dice.ts';
import { foulTarget } from '../../env/rules/foul.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, neighbour } from '../../env/square.ts';
import { PlayerAction, Status, type Players } from '../../env/state/terms.ts';
import type { Outlook } from './outlook.ts';
import { mayTake } from './passes.ts';
import type { Shortlist } from './plan.ts';
import { injuryCost } from './worth.ts';

/** The referee sees a foul if its dice are a double. */
const DOUBLE = 1 / 6;
/** Being sent off, as a number of injury rolls: fewer than half of those take a player off the pitch. */
const SENDING_OFF = 2.2;
/** What Dirty Player multiplies an injury roll's worth by, and what is left of it against one who is stunned already. */
const DIRTY_INJURY = 1.6;
const STUNNED = 0.8;

export function offerFouls(o: Outlook, foulers: Players, list: Shortlist): void {
  const { s, weights, settings, directions } = o;
  if (settings.fouling === 0 || !mayTake(o, PlayerAction.Foul)) return;
  const risk = s.refereeCowed(o.side) ? 0 : DOUBLE;
  const busy = weights.helper / Math.max(1, countBits(o.unmarked(o.spare)));
  for (let victims = s.onPitch(o.foe) & ~s.withStatus(Status.Standing); victims !== 0; victims &= victims - 1) {
    const victim = lowestBit(victims);
    const centre = s.square(victim);
    const prize = settings.fouling * injuryCost(o, victim) * (s.status(victim) === Status.Stunned ? STUNNED : 1);
    for (let rest = foulers; rest !== 0; rest &= rest - 1) {
      const fouler = lowestBit(rest);
      const away = distance(s.square(fouler), centre);
      if (away > (o.isMarked(s.square(fouler)) ? 1 : s.ma(fouler) + 1)) continue;
      const harm = chanceOf2D6(foulTarget(s, fouler, victim)) * (s.has(fouler, Skill.DirtyPlayer) ? DIRTY_INJURY : 1);
      const value = harm * prize - risk * SENDING_OFF * injuryCost(o, fouler) - (away > 1 ? busy : busy / 2);
      for (let index = 0; index < directions.length && value > list.bar; index++) {
        const from = away === 1 ? s.square(fouler) : neighbour(centre, directions[index]);
        if (from === s.ball || !o.routesOf(fouler).isSafe(from)) continue;
        list.offer(fouler, PlayerAction.Foul, from, centre, value, risk);
        break;
      }
    }
  }
}
