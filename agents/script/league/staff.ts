/** How the script uses its wizard and its apothecary, and what it pays to keep them. */
import { Act, squareOf } from '../../../env/actions/action.ts';
import { lowestBit } from '../../../env/bits.ts';
import { Moment } from '../../../env/cards/cards.ts';
import { playerNamed } from '../../../env/cards/effect.ts';
import { chanceOfD6 } from '../../../env/dice/dice.ts';
import { harmInQuestion, momentsInQuestion, priceInQuestion } from '../../../env/league-match/question.ts';
import { staffInQuestion } from '../../../env/league-match/question.ts';
import { Harm, Spell, STAFF_KEYS } from '../../../env/league-match/terms.ts';
import { inFireball, SPELL_TARGETS } from '../../../env/league-match/wizard.ts';
import { ALL_DIRECTIONS, neighbour } from '../../../env/square.ts';
import { only, sideOf, type Players } from '../../../env/state/terms.ts';
import { PRICES } from '../../../env/teams/value.ts';
import type { Judge } from '../choose.ts';
import type { Outlook } from '../outlook.ts';
import { importanceOf, isLastChance, oursInRange, theyThreaten } from './situation.ts';

/** With this many of ours able to get to the ball, it is worth knocking loose anywhere. */
const PLENTY_IN_RANGE = 4;
/** The most that it pays, as a multiple of the price of hiring another after the match. */
const LOYALTY = 1.5;
/** With so few turns of the match to play, a worse injury is unlikely. */
const LATE = 3;

/** In linemen, less our own who are caught. */
function harmOf(o: Outlook, caught: Players, spell: Spell): number {
  let harm = 0;
  for (let rest = caught; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    harm += sideOf(player) === o.side ? -importanceOf(o, player) : importanceOf(o, player);
  }
  return harm * chanceOfD6(SPELL_TARGETS[spell]);
}

/** The most harm that the spell could do at the ball, or anywhere if they do not hold it. */
function mostHarm(o: Outlook, spell: Spell): number {
  const { s } = o;
  let most = 0;
  for (let rest = o.theyHold ? only(s.carrier) : o.foes; rest !== 0; rest &= rest - 1) {
    const player = lowestBit(rest);
    if (spell === Spell.Lightning) most = Math.max(most, harmOf(o, only(player), spell));
    for (let around = spell === Spell.Fireball ? ALL_DIRECTIONS : 0; around !== 0; around &= around - 1) {
      const centre = neighbour(s.square(player), lowestBit(around));
      if (s.isOnPitch(centre)) most = Math.max(most, harmOf(o, inFireball(s, centre), spell));
    }
  }
  return most;
}

/** Best before our turn, so that we are first to a loose ball. After it, only to stop a touchdown. */
function isTimeToCast(o: Outlook): boolean {
  if (momentsInQuestion(o.s) === Moment.AfterOwnTurn) return theyThreaten(o);
  if (!o.theyHold) return isLastChance(o);
  return oursInRange(o) >= (theyThreaten(o) ? 1 : PLENTY_IN_RANGE) || isLastChance(o);
}

/** Above 0 only when the time has come. */
export function valueOfCasting(o: Outlook, spell: Spell): number {
  return isTimeToCast(o) ? mostHarm(o, spell) : -1;
}

export const judgeSpellTarget: Judge = (o, action, kind) =>
  kind === Act.Square
    ? harmOf(o, inFireball(o.s, squareOf(action)), Spell.Fireball)
    : harmOf(o, only(playerNamed(action, o.side)), Spell.Lightning);

/** He is kept for an injury that would outlast the match, until late in it. */
export function wantsApothecary(o: Outlook): boolean {
  const harm = harmInQuestion(o.s);
  return harm >= Harm.SeriousInjury || (harm === Harm.BadlyHurt && o.s.half > 1 && o.turnsLeft <= LATE);
}

export function wantsToPay({ s }: Outlook): boolean {
  return priceInQuestion(s) <= LOYALTY * PRICES[STAFF_KEYS[staffInQuestion(s)]];
}
