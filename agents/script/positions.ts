/** The stages of a turn in which players get up, and move to where they stand best. */
import { lowestBit } from '../../env/bits.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, type Square } from '../../env/square.ts';
import { NOBODY, only, PlayerAction, type Player, type Players } from '../../env/state/terms.ts';
import { offerDodges, offerMoves } from './moves.ts';
import { Note } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { Shortlist, type Plan } from './plan.ts';

/** More than any player's slack. */
const AFTER_THE_PRONE = 100;

const list = new Shortlist();

/** The one with the least movement to spare chooses first, since he has the fewest good squares. */
function nextToMove(o: Outlook, players: Players): Player {
  const { s, focus } = o;
  let next = NOBODY;
  let least = Infinity;
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    const slack =
      o.weights.fastLast * s.ma(player) - distance(s.square(player), focus) - (s.isStanding(player) ? 0 : s.ma(player));
    // When only a few may move, they should be those near enough to matter.
    const order = o.settings.care === 0 && s.isStanding(player) ? AFTER_THE_PRONE - slack : slack;
    if (order >= least) continue;
    next = player;
    least = order;
  }
  return next;
}

export function takePositions(o: Outlook): Plan | undefined {
  const { s, notes, settings } = o;
  if (o.foeTurnsLeft === 0 && o.turnsLeft === 0) return undefined;
  const { spare } = o;
  const gazers = spare & s.withSkill(Skill.HypnoticGaze);
  const movable = (notes[Note.Moves] < settings.moves ? o.unmarked(spare) : 0) | (spare & ~s.zoned) | gazers;
  for (let rest = movable & ~o.noted(Note.Settled); rest !== 0;) {
    const player = nextToMove(o, rest);
    const square = s.square(player);
    rest ^= 1 << player;
    if (o.isMarked(square)) {
      if (settings.care > 0) offerDodges(o, only(player) & ~gazers, list.clear(1, o.weights.riseAndDodge));
      if (settings.care === 0 || list.length === 0) return standStill(player, square);
      continue;
    }
    offerMoves(o, player, list.clear());
    if (list.best && s.isStanding(player)) notes[Note.Moves]++;
    if (list.best) return list.best;
    o.addToNote(Note.Settled, player);
  }
  return undefined;
}

/** An action in which he only gets up, comes to his senses or uses his gaze, and then thinks again. */
export function standStill(player: Player, square: Square, action: PlayerAction = PlayerAction.Move): Plan {
  list.clear().offer(player, action, square, square, 1, 0);
  return list.plans[0];
}

/** Those who were kept for a plan that came to nothing, or whom a block has freed, take up positions after all. */
export function tidyUp(o: Outlook): Plan | undefined {
  o.notes[Note.Reserved] = o.notes[Note.Pending] = 0;
  if (o.settings.care === 0) return undefined;
  const plan = takePositions(o);
  if (plan) return plan;
  const lying = o.spare & ~o.s.zoned;
  return lying === 0 ? undefined : standStill(lowestBit(lying), o.s.square(lowestBit(lying)));
}
