/** Moves that only improve where a player stands. */
import { hasBit, lowestBit } from '../../env/bits.ts';
import { chanceOfPro, chanceToSetOff, Mover } from '../../env/routes/mover.ts';
import { OddsSoFar } from '../../env/routes/odds-so-far.ts';
import { Skill } from '../../env/skills/skills.ts';
import { bitInRow, distance, GRID_WIDTH, neighbour, NOWHERE, rowOf, type Square } from '../../env/square.ts';
import { Ball, PlayerAction, type Player, type Players } from '../../env/state/terms.ts';
import type { Field } from './field.ts';
import { Note } from './notes.ts';
import type { Outlook } from './outlook.ts';
import type { Shortlist } from './plan.ts';
import { postsFor } from './posts.ts';
import { fallCost } from './worth.ts';

/** A dodge for a better square is not weighed if it is less likely than this. */
const FAIR_DODGE = 0.6;
/** How far off that square may be. */
const FURTHEST_POST = 7;

const mover = new Mover();
const odds = new OddsSoFar();

/** Offers the squares that he can walk to without a roll. A player who is lying down gains by getting up at all. */
export function offerMoves(o: Outlook, player: Player, list: Shortlist): void {
  const { s, weights } = o;
  const { safe } = o.routesOf(player);
  mover.take(s, player);
  const field = postsFor(o, player, mover.free);
  // A big guy who fails his roll loses his tackle zone, so he needs more reason to stir.
  const daft = player === s.actor ? 0 : (1 - chanceToSetOff(s, player)) * weights.prone * 2;
  const staying = field.valueAt(mover.start) + (s.hasZone(player) ? weights.leastMove + daft : -weights.prone);
  const first = Math.max(1, rowOf(mover.start) - mover.free);
  const last = Math.min(s.pitch.height, rowOf(mover.start) + mover.free);
  for (let row = first; row <= last; row++) {
    let rest = safe.row(row);
    if (row === rowOf(mover.ball)) rest &= ~bitInRow(mover.ball);
    while (rest !== 0) {
      const bit = o.foremost(rest);
      const square = row * GRID_WIDTH + bit;
      rest ^= 1 << bit;
      const gain = field.valueAt(square) - staying;
      if (gain > list.bar) list.offer(player, PlayerAction.Move, square, NOWHERE, gain, 0);
    }
  }
}

/** With his own skills and theirs. A better square is not worth a team re-roll. */
function chanceToDodge({ s }: Outlook, player: Player, from: Square, to: Square): number {
  odds.setOff(s, player);
  odds.dodge(s, player, from, to, true);
  return odds.chance + chanceOfPro(s, player) * odds.rescued;
}

/** The best that he could hope for within `reach` of a square, if nobody were in his way. */
function bestPostNear(o: Outlook, field: Field, centre: Square, reach: number): Square {
  const { s } = o;
  const columns = ((2 << (2 * reach)) - 1) * 2 ** ((centre % GRID_WIDTH) - reach);
  let best = centre;
  for (let row = Math.max(1, rowOf(centre) - reach); row <= Math.min(s.pitch.height, rowOf(centre) + reach); row++) {
    for (let rest = columns & s.emptyRow(row); rest !== 0;) {
      const bit = o.foremost(rest);
      rest ^= 1 << bit;
      if (field.valueAt(row * GRID_WIDTH + bit) > field.valueAt(best)) best = row * GRID_WIDTH + bit;
    }
  }
  return best;
}

/** Offers each marked player one dodge into the open, after which he thinks again. */
export function offerDodges(o: Outlook, players: Players, list: Shortlist): void {
  const { s, weights, directions } = o;
  for (let rest = players & ~o.unmarked(players); rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const { start, free } = mover.take(s, player);
    const empty = free > 0 ? s.emptyAround(start) : 0;
    let field: Field | undefined;
    let post = start;
    let exit: Square = NOWHERE;
    for (let index = 0; index < directions.length; index++) {
      const to = neighbour(start, directions[index]);
      if (!hasBit(empty, directions[index]) || o.isMarked(to) || (to === s.ball && s.ballState === Ball.Resting))
        continue;
      if (!field) {
        if (chanceToDodge(o, player, start, to) < FAIR_DODGE) break;
        field = postsFor(o, player, free);
        post = bestPostNear(o, field, start, Math.min(free - 1, FURTHEST_POST));
      }
      if (exit === NOWHERE || distance(to, post) < distance(exit, post)) exit = to;
    }
    const chance = field ? chanceToDodge(o, player, start, exit) : 0;
    const gain = field ? weights.dodgeAway * (field.valueAt(post) - field.valueAt(start)) : 0;
    const loss = s.has(player, Skill.StandFirm) ? 0 : fallCost(o, player) + weights.turnover;
    const value = o.expect(chance, gain, -loss);
    // He is not asked again this turn.
    if (value <= 0 && s.isStanding(player)) o.addToNote(Note.Stuck, player);
    list.offer(player, PlayerAction.Move, exit, exit, value, loss === 0 ? 0 : 1 - chance);
  }
}
