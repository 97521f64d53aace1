import { countBits, lowestBit } from '../../env/bits.ts';
import { mostGoForIts } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { NOBODY, only, type Player, type Players } from '../../env/state/terms.ts';
import { LONGEST_THROW, throwersOf } from './long-shots.ts';
import { Note } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { USUAL_MA } from './prospects.ts';

/** One more receiver goes out when the carrier would need more than this share of his movement each turn. */
const HURRIED = 0.85;

/** How good a receiver he would be, in squares. */
function aptitude(o: Outlook, player: Player): number {
  const { s } = o;
  const square = s.square(player);
  const hands = 3 * s.ag(player) + (s.has(player, Skill.Catch) ? 3 : 0);
  return hands + 2 * s.ma(player) - o.toGo(square) - (o.isMarked(square) ? 5 : 0);
}

/** Those who could yet score this turn if they were given the ball, and the throwers whom they would need. */
export function lastHopes(o: Outlook): Players {
  const { s } = o;
  let hopes = 0;
  for (let rest = o.mates & o.ready; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const short = o.toGo(s.square(player)) - s.ma(player) - mostGoForIts(s, player);
    const throwers = short > 0 && short <= LONGEST_THROW ? throwersOf(o, only(player)) : 0;
    if (short <= 0 || throwers !== 0) hopes |= only(player) | throwers;
  }
  return hopes;
}

/** Notes who is to run downfield this turn. */
export function chooseReceivers(o: Outlook): void {
  const { s, settings, turnsLeft } = o;
  if (o.theyHold || turnsLeft === 0 || settings.passing === 0) return;
  const ma = o.weHold ? s.ma(s.carrier) : USUAL_MA;
  const hurried = o.toGo(o.focus) > HURRIED * ma * (turnsLeft + (o.weHold ? 1 : 0.5));
  const wanted = Math.min(settings.receivers + Number(hurried), countBits(o.mates) >> 1);
  let candidates = o.mates & ~only(s.carrier);
  for (let count = 0; count < wanted; count++) {
    let best = NOBODY;
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      if (best === NOBODY || aptitude(o, lowestBit(rest)) > aptitude(o, best)) best = lowestBit(rest);
    }
    o.addToNote(Note.Receivers, best);
    candidates &= ~only(best);
  }
}
