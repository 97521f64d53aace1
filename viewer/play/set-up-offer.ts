/** Setting up. The page holds the arrangement until it is confirmed, and the rules say whether it is legal. */
import { Act, choosePlayer, chooseSquare, kindOf, type Action } from '../../env/actions/action.ts';
import { bitsOf } from '../../env/bits.ts';
import type { Match } from '../../env/match.ts';
import { subjectOf } from '../../env/rules/question.ts';
import { isOnLine } from '../../env/rules/set-up.ts';
import { NOWHERE, squareAt, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { Decision, Flag, NOBODY, type Player } from '../../env/state/terms.ts';
import { choiceInWords } from '../../env/story/choices.ts';
import { who, words, type Words } from '../../env/story/words.ts';
import type { Arrangement, Button, Click, Offer, Spot } from './offer.ts';
import { promptOf } from './prompts.ts';
import { Rehearsal } from './rehearsal.ts';

type Places = Arrangement['places'];

const squadOf = (s: StateView): Player[] => bitsOf(s.withFlag(Flag.Deploying));

function arrangedBy(match: Match, formation: Action): Arrangement {
  const { state: after } = new Rehearsal(match, [formation]).match;
  return {
    formation,
    places: Object.fromEntries(squadOf(match.state).map((player) => [player, after.square(player)])),
  };
}

/** The actions that place the players one by one, or undefined if the rules refuse any. */
function placing(match: Match, places: Places): Action[] | undefined {
  const { side, state: s } = match;
  const squad = squadOf(s);
  // The line goes first, so that the last few are not forced on to it.
  const onLine = (player: Player) => Number(isOnLine(s, side, places[player]));
  const playing = squad.filter((player) => places[player] !== NOWHERE).toSorted((a, b) => onLine(b) - onLine(a));

  const trial = match.clone();
  const actions: Action[] = [];
  for (let next: Action | undefined = Act.PlaceFreely; next !== undefined; next = nextAction()) {
    if (!trial.tryApply(next)) return undefined;
    actions.push(next);
  }
  function nextAction(): Action | undefined {
    if (trial.decision === Decision.PlaceSquare) return chooseSquare(places[subjectOf(trial.state)]);
    if (trial.decision !== Decision.PlacePlayer) return undefined;
    const waiting = playing.find((player) => trial.state.square(player) === NOWHERE);
    return waiting === undefined ? Act.EndAction : choosePlayer(waiting);
  }
  return squad.every((player) => trial.state.square(player) === places[player]) ? actions : undefined;
}

function limitsOf({ pitch: { size, fewestOnLine, mostInWideZone } }: StateView, redeploying: boolean): Words {
  const count = redeploying ? 'everyone on the pitch' : `no more than ${size} in all`;
  return words`Not legal yet: you need ${fewestOnLine} on the line between the wide zones, at most ${mostInWideZone} in each wide zone, and ${count}.`;
}

function emptySquaresOfHalf({ side, state: s }: Match, places: Places): Square[] {
  const { width, height } = s.pitch;
  const squares = Array.from({ length: width * height }, (_, cell) => squareAt(cell % width, Math.floor(cell / width)));
  return squares.filter((square) => s.halfOf(square) === side && !Object.values(places).includes(square));
}

export function setUpOffer(match: Match, given: Arrangement | undefined): Offer {
  const { state: s } = match;
  const legal = [...match.legalActions()];
  const formations = legal.filter((action) => action === Act.Decline || kindOf(action) === Act.Formation);
  const arrangement = given ?? arrangedBy(match, formations[0]);
  const { places, formation, held } = arrangement;

  const moving = (moves: Places): Click => ({ intend: { arrangement: { places: { ...places, ...moves } } } });
  function clickOn(player: Player): Click {
    if (held !== undefined && places[held] !== places[player])
      return moving({ [held]: places[player], [player]: places[held] });
    return { intend: { arrangement: { ...arrangement, held: held === player ? undefined : player } } };
  }
  const spots = new Map<Square, Spot>();
  const bench = new Map<Player, Click>();
  for (const player of squadOf(s)) {
    if (places[player] === NOWHERE) bench.set(player, clickOn(player));
    else spots.set(places[player], { kind: 'pick', ...clickOn(player) });
  }

  if (held !== undefined) {
    for (const square of emptySquaresOfHalf(match, places))
      spots.set(square, { kind: 'area', ...moving({ [held]: square }) });
    const buttons: Button[] = [{ words: ['Back'], role: 'back', ...clickOn(held) }];
    if (places[held] !== NOWHERE) buttons.unshift({ words: ['To the reserves'], ...moving({ [held]: NOWHERE }) });
    const prompt = words`Choose a square for ${who(held)}, or a team-mate to change places with.`;
    return { prompt, buttons, spots, bench, subject: held, places };
  }

  const send = formation === undefined ? placing(match, places) : [formation];
  const buttons: Button[] = [
    { words: ['Ready'], role: 'main', send },
    ...formations.map((action) => ({
      words: choiceInWords(s, action),
      pressed: action === formation,
      intend: { arrangement: arrangedBy(match, action) },
    })),
  ];
  if (legal.includes(Act.Concede)) buttons.push({ words: ['Concede the match'], role: 'grave', send: [Act.Concede] });
  const prompt = send ? promptOf(s) : limitsOf(s, legal.includes(Act.Decline));
  return { prompt, buttons, spots, bench, subject: NOBODY, places };
}
