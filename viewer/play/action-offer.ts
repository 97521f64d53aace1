/** What a player may do in his action: where he can go and at what odds, and whom he can reach. */
import { Act, declare, kindOf, type Action } from '../../env/actions/action.ts';
import { bitsOf } from '../../env/bits.ts';
import type { Match } from '../../env/match.ts';
import { chanceToSetOff } from '../../env/routes/mover.ts';
import { approach, spareFor } from '../../env/routes/path-actions.ts';
import { Routes } from '../../env/routes/routes.ts';
import { readyPlayers } from '../../env/rules/may-act.ts';
import { hasTeamReroll } from '../../env/rules/rerolls.ts';
import type { Square } from '../../env/square.ts';
import { Decision, NOBODY, PlayerAction, sideOf } from '../../env/state/terms.ts';
import { choiceInWords, squareIn } from '../../env/story/choices.ts';
import type { Button, Intent, Offer, Spot } from './offer.ts';
import { plainOffer } from './plain-offer.ts';
import { promptOf } from './prompts.ts';
import { Rehearsal } from './rehearsal.ts';

const routes = new Routes();

/** These lead to the choice of a square, and are staged until it is made. */
const THROWS: readonly Act[] = [Act.Throw, Act.HailMary, Act.ThrowTeammate];
const DEEDS: readonly Act[] = [Act.Block, Act.Foul, Act.HandOff];

/** An `Action` decision that `staged` leads to. `setOff` is the chance that it is come to at all. */
export interface Stance {
  readonly match: Match;
  readonly staged: readonly Action[];
  readonly setOff: number;
}

/** Where `staged` leads, unless the rules would go on with no further word from the coach, as a Wild Animal's do. */
export function stanceAfter(match: Match, staged: readonly Action[]): Stance | undefined {
  if (staged.length === 0) return { match, staged, setOff: 1 };
  const { match: ahead, isOpen } = new Rehearsal(match, staged);
  if (isOpen || ahead.decision === Decision.Turn) return undefined;
  const setOff = match.decision === Decision.Turn ? chanceToSetOff(match.state, ahead.state.actor) : 1;
  return { match: ahead, staged, setOff };
}

function oddsOf({ match: { state: s }, setOff }: Stance, chance: (teamReroll: boolean) => number): Spot['odds'] {
  const plain = setOff * chance(false);
  return [plain, plain < 1 && hasTeamReroll(s, s.actor) ? setOff * chance(true) : plain];
}

/** The next square is stepped to, so that any route can be walked by hand. The rest are reached by the safest. */
function moves(stance: Stance, leaping: boolean): Map<Square, Spot> {
  const { match, staged } = stance;
  const { state: s } = match;
  const spots = new Map<Square, Spot>();
  routes.plan(s, s.actor);
  for (const action of match.legalActions('path')) {
    const kind = kindOf(action);
    if (leaping ? kind !== Act.Leap : kind !== Act.Step && kind !== Act.GoTo) continue;
    const square = squareIn(s, action);
    if (spots.has(square) || s.playerAt(square) !== NOBODY) continue;
    const odds = oddsOf(stance, (reroll) =>
      kind === Act.GoTo ? routes.chance(square, 0, reroll) : routes.chanceOfMove(square, reroll),
    );
    spots.set(square, { kind: 'move', send: [...staged, action], odds });
  }
  return spots;
}

/** The players whom he can block, foul or hand off to: from where he stands if he can, and otherwise after a walk. */
export function targets(stance: Stance): Map<Square, Spot> {
  const { match, staged } = stance;
  const { state: s } = match;
  const spots = new Map<Square, Spot>();
  routes.plan(s, s.actor);
  for (const action of match.legalActions('path')) {
    const walks = kindOf(action) === Act.GoTo;
    if (!walks && !DEEDS.includes(kindOf(action))) continue;
    const square = squareIn(s, action);
    if (spots.has(square) || s.playerAt(square) === NOBODY) continue;
    const from = walks ? approach(routes, s.playerAt(square), s.action) : s.square(s.actor);
    const odds = oddsOf(stance, (reroll) => routes.chance(from, spareFor(s.action), reroll));
    const { dice } = new Rehearsal(match, [action]);
    spots.set(square, { kind: 'target', send: [...staged, action], odds, dice: dice || undefined });
  }
  return spots;
}

function catchers({ match, staged }: Stance): [Square, Spot][] {
  if (!match.legalActions().includes(Act.Throw)) return [];
  const { state: s } = match;
  const { spots } = plainOffer(new Rehearsal(match, [Act.Throw]).match, [...staged, Act.Throw]);
  return [...spots].filter(([square]) => s.playerAt(square) !== NOBODY && sideOf(s.playerAt(square)) === s.active);
}

function skillButtons({ match, staged }: Stance, leaping: boolean): Button[] {
  const legal = [...match.legalActions()];
  const buttons = legal.flatMap((action): Button | [] => {
    const words = choiceInWords(match.state, action);
    const square = squareIn(match.state, action) || undefined;
    if (THROWS.includes(kindOf(action))) return { words, square, intend: { staged: [...staged, action] } };
    return kindOf(action) === Act.Gaze ? { words, square, send: [...staged, action] } : [];
  });
  if (!legal.some((action) => kindOf(action) === Act.Leap)) return buttons;
  return [...buttons, { words: ['Leap'], pressed: leaping, intend: { staged, leaping: !leaping } }];
}

/** All but the ways to end the action, or to take it back. */
export function stanceOffer(stance: Stance, leaping = false): Offer {
  const { match, staged } = stance;
  if (match.decision !== Decision.Action) return plainOffer(match, staged);
  return {
    prompt: promptOf(match.state),
    buttons: skillButtons(stance, leaping),
    spots: new Map([...moves(stance, leaping), ...targets(stance), ...catchers(stance)]),
    subject: match.state.actor,
  };
}

export function actionOffer(match: Match, { staged = [], leaping }: Intent): Offer {
  const { state: s } = match;
  const offer = stanceOffer(stanceAfter(match, staged)!, leaping);
  if (staged.length > 0) return { ...offer, buttons: [{ words: ['Back'], role: 'back', intend: {} }] };
  if (!match.legalActions().includes(Act.EndAction)) return offer;

  const send = [Act.EndAction];
  const spots = new Map(offer.spots);
  // Where he has nothing left to do but walk, choosing the next player ends his action.
  if (s.action === PlayerAction.Move || s.hasBlocked) {
    for (const player of bitsOf(readyPlayers(s))) {
      spots.set(s.square(player), { kind: 'pick', send, intend: { staged: [declare(PlayerAction.Move, player)] } });
    }
  }
  return { ...offer, spots, buttons: [{ words: ['End his action'], role: 'main', send }, ...offer.buttons] };
}
