/** When the script plays each card. Most are kept to stop a touchdown or to make one, and used up at the end. */
import { countBits } from '../../../env/bits.ts';
import { Card } from '../../../env/cards/cards.ts';
import { spongeable } from '../../../env/cards/drive-cards.ts';
import { BOUND } from '../../../env/cards/jumps.ts';
import { LURVE_REACH } from '../../../env/cards/turn-cards.ts';
import { hasSuffered } from '../../../env/league-match/assets.ts';
import { harmInQuestion } from '../../../env/league-match/question.ts';
import { Harm } from '../../../env/league-match/terms.ts';
import { subjectOf } from '../../../env/rules/question.ts';
import { measure, Range } from '../../../env/rules/ranges.ts';
import { blockDice } from '../../../env/rules/strength.ts';
import { bitInRow, NOWHERE, rowOf, squareAt } from '../../../env/square.ts';
import { only, PlayerAction } from '../../../env/state/terms.ts';
import type { View } from '../../../env/view.ts';
import type { Outlook } from '../outlook.ts';
import { worthOf } from '../worth.ts';
import { halfway } from './dash.ts';
import { isLastChance, isOurTurn, isTheirTurnStart, isTurnStart, oursInRange, ourShortfall } from './situation.ts';
import { theirShortfall, theyThreaten } from './situation.ts';

type Timing = (o: Outlook) => boolean;

/** What a D6 can be relied on for. */
const LIKELY_ROLL = 3;
/** A drive with fewer turns to play is not worth a card, while another may come. */
const LONG_DRIVE = 5;
/** Two who can get to a loose ball: one may be needed to clear the way. */
const ENOUGH_IN_RANGE = 2;

const now: Timing = () => true;

/** As their turn begins, a fall is a turnover too. */
const toStopTouchdown: Timing = (o) => isTheirTurnStart(o) && (theyThreaten(o) || isLastChance(o));

const onCarrier: Timing = (o) => subjectOf(o.s) === o.s.carrier || isLastChance(o);

const forLongDrive: Timing = (o) => o.turnsLeft >= LONG_DRIVE || o.s.half > 1;

function lure(o: Outlook): boolean {
  if (!isTheirTurnStart(o)) return false;
  const nearSideline = o.theyHold && o.toSideline(o.s.ball) < LURVE_REACH;
  return (nearSideline && o.foeToGo(o.s.ball) < o.s.pitch.width / 2) || isLastChance(o);
}

function pie(o: Outlook): boolean {
  const { s } = o;
  const freesCarrier = (o.ready & only(s.carrier)) !== 0 && s.zonesOn(o.foe, s.ball) === 1;
  return isTurnStart(o) && (freesCarrier || isLastChance(o));
}

/** Whether an empty square of the end zone lies within a jump of our carrier. */
function jumpScores(o: Outlook, squares: number): boolean {
  const { s } = o;
  if (!o.weHold || o.toGo(s.ball) > squares) return false;
  const column = bitInRow(squareAt(s.scoringColumn(o.side), 0));
  const last = Math.min(s.pitch.height, rowOf(s.ball) + squares);
  for (let row = Math.max(1, rowOf(s.ball) - squares); row <= last; row++) {
    if ((s.emptyRow(row) & column) !== 0) return true;
  }
  return false;
}

function bound(o: Outlook): boolean {
  const { s } = o;
  if (s.actor !== s.carrier || !jumpScores(o, BOUND)) return false;
  return o.isMarked(s.ball) || o.toGo(s.ball) > s.ma(s.actor) - s.squaresUsed;
}

function secretWay(o: Outlook): boolean {
  const shortfall = ourShortfall(o);
  if (shortfall === Infinity) return o.turnsLeft === 0 && jumpScores(o, LIKELY_ROLL);
  return shortfall <= LIKELY_ROLL && (shortfall > 0 || o.isMarked(o.s.ball));
}

function speed(o: Outlook): boolean {
  const shortfall = ourShortfall(o);
  return shortfall > 0 && shortfall <= (o.turnsLeft === 0 ? 2 * LIKELY_ROLL : LIKELY_ROLL) && !o.isMarked(o.s.ball);
}

function warp(o: Outlook): boolean {
  const shortfall = ourShortfall(o);
  return shortfall > 0 && shortfall !== Infinity && halfway(o) !== NOWHERE;
}

function strength(o: Outlook): boolean {
  const mayBlitz = o.s.actionsLeft(PlayerAction.Blitz) > 0;
  return isTurnStart(o) && mayBlitz && ((o.theyHold && oursInRange(o) >= ENOUGH_IN_RANGE) || isLastChance(o));
}

function obliterate(o: Outlook): boolean {
  const { s } = o;
  return s.target === s.carrier || (isLastChance(o) && blockDice(s, s.actor, s.target) < 2);
}

function heal(o: Outlook): boolean {
  const harm = harmInQuestion(o.s);
  return harm >= Harm.BadlyHurt || (harm === Harm.KnockedOut && o.s.half > 1);
}

export const TIMINGS: Readonly<Record<Card, Timing>> = {
  [Card.Assassin]: toStopTouchdown,
  [Card.BadPress]: now,
  [Card.BananaSkin]: onCarrier,
  // It trades our fouler for their victim, for the rest of the match.
  [Card.BlatantFoul]: ({ s }) => worthOf(s, subjectOf(s)) >= worthOf(s, s.actor),
  [Card.BribeTheRef1]: now,
  [Card.BribeTheRef2]: now,
  [Card.CustardPie]: pie,
  [Card.PitTrap]: toStopTouchdown,
  [Card.GreasedShoes]: (o) => (theyThreaten(o) && theirShortfall(o) > 0) || isLastChance(o),
  [Card.Stiletto]: ({ s }) => worthOf(s, subjectOf(s)) >= 1 || s.half > 1,
  [Card.BetterOffer]: now,
  // A bankrupt has no winnings to lose, and would only gain fans.
  [Card.LargeDonation]: ({ s, side, foe }) =>
    hasSuffered(s, side, Card.Bankruptcy) || !hasSuffered(s, foe, Card.Bankruptcy),
  [Card.AwayFansBanned]: now,
  [Card.BadHabits]: now,
  [Card.Bankruptcy]: now,
  [Card.BigMatch]: now,
  [Card.DoomAndGloom]: now,
  [Card.GrudgeMatch]: now,
  [Card.MagicPills]: forLongDrive,
  [Card.MagicFoot]: forLongDrive,
  [Card.MagicPotion]: forLongDrive,
  [Card.MagicHelmet]: now,
  [Card.ExtraTraining]: now,
  [Card.MagicSponge]: ({ s, side }) => countBits(spongeable(s, side)) > 1 || s.half > 1,
  [Card.PettySpite]: now,
  [Card.HealingScroll]: heal,
  [Card.SpeedOfLight]: speed,
  [Card.AwesomeStrength]: strength,
  [Card.BoundingLeap]: bound,
  [Card.SecretWay]: secretWay,
  [Card.TimeWarp]: warp,
  [Card.Obliteration]: obliterate,
  [Card.EyeOfTheEagle]: (o) => measure(o.s.ball, o.s.passTarget) > Range.Quick || o.s.half > 1,
  [Card.MagicHand]: now,
  [Card.UnseenShield]: now,
  [Card.GraspingTentacles]: onCarrier,
  [Card.HawkfingsCurse]: onCarrier,
  [Card.MindBlow]: (o) => isTurnStart(o) && (isOurTurn(o) ? isLastChance(o) : theyThreaten(o)),
  [Card.DelugeOfDespair]: (o) => (theyThreaten(o) && theirShortfall(o) > -1) || isLastChance(o),
  [Card.LurvePotion]: lure,
};

/** Whether the side holds the card, and would play it if it were offered now. */
export function willPlay(o: Outlook, view: View, card: Card): boolean {
  return o.s.cardsLeft(o.side) > 0 && view.hand.includes(card) && TIMINGS[card](o);
}
