/** Choosing who acts next. His action is declared only when he is sent somewhere, so a player can be tried and put back. */
import { Act, declare, declared, isDeclaration, type Action } from '../../env/actions/action.ts';
import type { Match } from '../../env/match.ts';
import type { Square } from '../../env/square.ts';
import { ACTION_LABELS, NOBODY, PlayerAction, type Player } from '../../env/state/terms.ts';
import { playerIn } from '../../env/story/choices.ts';
import { who, words } from '../../env/story/words.ts';
import { stanceAfter, stanceOffer, targets } from './action-offer.ts';
import type { Button, Intent, Offer, Spot } from './offer.ts';
import { promptOf } from './prompts.ts';

/** While a player is set to Move, a click on an opponent declares whichever of these reaches him. The last wins. */
const SHORT_CUTS = [PlayerAction.Foul, PlayerAction.Blitz, PlayerAction.Block];

function shortCuts(match: Match, player: Player, open: readonly Action[]): [Square, Spot][] {
  return SHORT_CUTS.flatMap((action) => {
    const declaration = declare(action, player);
    const stance = open.includes(declaration) && stanceAfter(match, [declaration]);
    return stance ? [...targets(stance)] : [];
  });
}

export function turnOffer(match: Match, { staged = [], leaping }: Intent): Offer {
  const { state: s } = match;
  const legal = [...match.legalActions()];
  const byPlayer = Map.groupBy(legal.filter(isDeclaration), (action) => playerIn(s, action));
  const picks = Array.from(byPlayer, ([player, [first]]): [Square, Spot] => [
    s.square(player),
    { kind: 'pick', intend: first === staged[0] ? {} : { staged: [first] } },
  ]);
  const [declaration] = staged;
  if (!legal.includes(declaration)) {
    const mayEnd = legal.includes(Act.EndTurn);
    return {
      prompt: mayEnd ? promptOf(s) : words`Your turn. A Wild Animal must attack before anyone else acts: choose one.`,
      buttons: mayEnd ? [{ words: ['End the turn'], role: 'grave', send: [Act.EndTurn] }] : [],
      spots: new Map(picks),
      subject: NOBODY,
    };
  }

  const player = playerIn(s, declaration);
  const open = byPlayer.get(player)!;
  const buttons = open.map((action): Button => ({
    words: [ACTION_LABELS[declared(action)]],
    pressed: action === declaration,
    intend: { staged: [action] },
  }));
  const back: Button = { words: ['Back'], role: 'back', intend: { staged: staged.slice(0, -1) } };
  const stance = stanceAfter(match, staged);
  if (!stance) {
    return {
      prompt: words`${who(player)} has no choice in how this action begins.`,
      buttons: [...buttons, { words: ['Go ahead'], role: 'main', send: staged }, back],
      spots: new Map(picks),
      subject: player,
    };
  }

  const offer = stanceOffer(stance, leaping);
  if (staged.length > 1) return { ...offer, buttons: [back] };
  const isMove = declared(declaration) === PlayerAction.Move;
  const rest: Button = { words: [s.isStanding(player) ? 'Stay put' : 'Stand up'], send: [declaration, Act.EndAction] };
  return {
    ...offer,
    buttons: [...buttons, ...offer.buttons, ...(isMove ? [rest] : []), back],
    spots: new Map([...picks, ...(isMove && !leaping ? shortCuts(match, player, open) : []), ...offer.spots]),
  };
}
