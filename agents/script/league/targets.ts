/** What the script plays its cards on. */
import { Act, argumentOf, squareOf } from '../../../env/actions/action.ts';
import { Card } from '../../../env/cards/cards.ts';
import { playerNamed } from '../../../env/cards/effect.ts';
import { hasSuffered, rerollsOwned } from '../../../env/league-match/assets.ts';
import { cardInQuestion } from '../../../env/league-match/question.ts';
import { CardUse } from '../../../env/league-match/terms.ts';
import { subjectOf } from '../../../env/rules/question.ts';
import { Skill } from '../../../env/skills/skills.ts';
import { distance, type Square } from '../../../env/square.ts';
import { only, type Player } from '../../../env/state/terms.ts';
import type { Judge } from '../choose.ts';
import { chanceToCatch } from '../odds.ts';
import type { Outlook } from '../outlook.ts';
import { worthOf } from '../worth.ts';
import { importanceOf, isInRange } from './situation.ts';

/** A team with this many would rather keep its gold than buy another. */
const ENOUGH_REROLLS = 4;
/** What outweighs any difference between players. */
const FIRST = 10;
/** The squares of ground that a tackle zone on the landing is as bad as. */
const ZONE = 2;

function judgePlayer(o: Outlook, card: Card, player: Player): number {
  const { s } = o;
  const worth = worthOf(s, player);
  switch (card) {
    case Card.CustardPie:
      return worth + (distance(s.square(player), s.ball) === 1 ? FIRST : 0);
    case Card.AwesomeStrength: {
      const free = !o.isMarked(s.square(player)) || distance(s.square(player), s.ball) === 1;
      const able = Number(isInRange(o, player)) + Number(free) + Number(s.has(player, Skill.Block)) / 2;
      return FIRST * able - distance(s.square(player), o.focus) / FIRST;
    }
    case Card.MagicHelmet:
      return worth - s.av(player) / FIRST;
    default:
      return importanceOf(o, player);
  }
}

/** Into our hands if possible, and otherwise among our players. */
function judgeShield(o: Outlook, square: Square): number {
  const { s } = o;
  const catcher = s.playerAt(square);
  if ((only(catcher) & o.mates) !== 0) return FIRST * (1 + chanceToCatch(s, catcher));
  if ((only(catcher) & o.foes) !== 0) return -FIRST;
  return s.zonesOn(o.side, square) - s.zonesOn(o.foe, square) - o.toGo(square) / s.pitch.width;
}

function judgeLanding(o: Outlook, square: Square): number {
  const { s } = o;
  const zones = ZONE * s.zonesOn(o.foe, square);
  if (subjectOf(s) !== s.carrier) return -distance(square, o.focus) - zones;
  return o.toGo(square) === 0 ? FIRST : -o.toGo(square) - zones;
}

function isBestUse({ s, side }: Outlook, use: CardUse): boolean {
  if (use === CardUse.BuyReroll || use === CardUse.ExtraReroll) {
    return (use === CardUse.BuyReroll) === rerollsOwned(s, side) < ENOUGH_REROLLS;
  }
  // Winnings are worth more than a point of fan factor, unless they are lost already.
  return (use === CardUse.OwnTeam) === hasSuffered(s, side, Card.Bankruptcy);
}

export const judgeCardTarget: Judge = (o, action, kind) => {
  const card = cardInQuestion(o.s)!;
  switch (kind) {
    case Act.Square:
      return card === Card.UnseenShield ? judgeShield(o, squareOf(action)) : judgeLanding(o, squareOf(action));
    case Act.Decline:
      return judgeLanding(o, o.s.square(subjectOf(o.s)));
    // `Staff` is in order of cost.
    case Act.Staff:
      return argumentOf(action);
    case Act.CardUse:
      return Number(isBestUse(o, argumentOf(action) as CardUse));
    default:
      return judgePlayer(o, card, playerNamed(action, o.side));
  }
};
