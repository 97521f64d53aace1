import { Act, argumentOf, kindOf, type Action } from '../../env/actions/action.ts';
import { CARDS } from '../../env/cards/cards.ts';
import { momentsInQuestion } from '../../env/league-match/question.ts';
import type { Match } from '../../env/match.ts';
import { subjectOf } from '../../env/rules/question.ts';
import { measure } from '../../env/rules/ranges.ts';
import { NOWHERE, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { Decision, NOBODY, Phase, type Face, type Player } from '../../env/state/terms.ts';
import { choiceInWords, playerIn, squareIn } from '../../env/story/choices.ts';
import type { Button, Click, Offer, Spot } from './offer.ts';
import { promptOf } from './prompts.ts';

/** Up to this many squares or players are also offered as buttons. */
const FEW = 3;
/** More squares than this are shown as an area. */
const SEVERAL = 16;

const THROWS: ReadonlySet<Decision> = new Set([
  Decision.PassTarget,
  Decision.HailMaryTarget,
  Decision.TeammateTarget,
  Decision.DumpOff,
]);

/** Such a pause comes before every action, for as long as he holds a card that could be played in it. */
export function isPauseInTurn(s: StateView): boolean {
  return s.phase === Phase.Turn && momentsInQuestion(s) !== 0;
}

/** Any decision, with a click for each of its legal actions. `staged` is what must be sent first to come to it. */
export function plainOffer(match: Match, staged: readonly Action[] = []): Offer {
  const { state: s, decision } = match;
  const subject = subjectOf(s);
  const options = Array.from(match.legalActions(), (action) => {
    const player = playerIn(s, action);
    return { action, player, square: player === NOBODY ? squareIn(s, action) : s.square(player) };
  });
  const pointed = options.filter(({ player, square }) => player !== NOBODY || square !== NOWHERE).length;

  const buttons: Button[] = [];
  const spots = new Map<Square, Spot>();
  const bench = new Map<Player, Click>();
  for (const { action, player, square } of options) {
    const send = [...staged, action];
    if (square === NOWHERE) {
      if (player !== NOBODY) bench.set(player, { send });
    } else if (THROWS.has(decision)) {
      spots.set(square, { kind: 'throw', send, range: measure(s.square(subject), square) });
    } else {
      spots.set(square, { kind: pointed > SEVERAL ? 'area' : 'pick', send });
    }
    if (pointed > FEW && (square !== NOWHERE || player !== NOBODY)) continue;
    const face = kindOf(action) === Act.Die ? (argumentOf(action) as Face) : undefined;
    const title = kindOf(action) === Act.Card ? CARDS[argumentOf(action)].effect : undefined;
    buttons.push({ words: choiceInWords(s, action), send, face, title, square: square || undefined });
  }
  if (isPauseInTurn(s)) buttons.push({ words: ['Not in this turn'], send: [Act.Decline], hush: true });
  // To do nothing comes last.
  const isRefusal = ({ send }: Button) => Number(send!.at(-1) === Act.Decline || send!.at(-1) === Act.EndAction);
  return {
    prompt: promptOf(s),
    buttons: buttons.toSorted((a, b) => isRefusal(a) - isRefusal(b)),
    spots,
    bench,
    subject,
  };
}
