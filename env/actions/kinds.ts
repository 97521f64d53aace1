/** What each kind of action means, for messages, mirroring and the manual. */
import { Card } from '../cards/cards.ts';
import { inWords, namesOf } from '../enum.ts';
import { CardUse, Spell, Staff } from '../league-match/terms.ts';
import type { Pitch } from '../pitch.ts';
import { DX, DY, LEAPS, MIRRORED_LEAPS, mirroredDirection, squareAt, squareInWords, xOf, yOf } from '../square.ts';
import { Face } from '../state/terms.ts';
import { Act, ACTION_COUNT, argumentOf, cellOf, kindOf, squareOf, type Action } from './action.ts';

export type Argument =
  | 'none'
  | 'direction'
  | 'leap'
  | 'face'
  | 'slot'
  | 'formation'
  | 'square'
  | 'card'
  | 'spell'
  | 'use'
  | 'staff'
  | 'reserved';

export interface Kind {
  readonly argument: Argument;
  readonly meaning: string;
}

const kind = (argument: Argument, meaning: string): Kind => ({ argument, meaning });

export const KINDS: Readonly<Record<Act, Kind>> = {
  [Act.EndTurn]: kind('none', 'Ends the turn.'),
  [Act.EndAction]: kind('none', "Ends a player's action, a Pass Block move, or a free set-up."),
  [Act.Accept]: kind(
    'none',
    'Uses the skill, apothecary or necromancer in question, or pays to keep a member of staff.',
  ),
  [Act.Decline]: kind(
    'none',
    'Passes up a skill, re-roll, follow-up, interception, free move, card or member of staff.',
  ),
  [Act.TeamReroll]: kind('none', 'Spends a team re-roll.'),
  [Act.ProReroll]: kind('none', 'Tries for a re-roll with Pro.'),
  [Act.SkillReroll]: kind('none', 'Re-rolls an inaccurate pass with Pass.'),
  [Act.Throw]: kind('none', 'Throws the ball; the target square is the next decision.'),
  [Act.HailMary]: kind('none', 'The same, as a Hail Mary Pass.'),
  [Act.Kick]: kind('none', 'Having won the toss, kicks.'),
  [Act.Receive]: kind('none', 'Having won the toss, receives.'),
  [Act.Concede]: kind('none', 'Gives up, when too few players are left for the line of scrimmage.'),
  [Act.PlaceFreely]: kind('none', 'Sets up player by player, where `freeSetUp` is on.'),
  [Act.Spare]: kind('reserved', 'Never legal.'),
  [Act.Step]: kind('direction', 'Moves one square: also a follow-up, Pass Block, Diving Catch or Quick Snap.'),
  [Act.Leap]: kind('leap', 'Leaps to a square two away.'),
  [Act.Block]: kind('direction', 'Blocks an adjacent opponent, or adds him to a Multiple Block.'),
  [Act.Foul]: kind('direction', 'Fouls an adjacent opponent.'),
  [Act.HandOff]: kind('direction', 'Hands off to an adjacent team-mate.'),
  [Act.ThrowTeammate]: kind('direction', 'Lifts an adjacent team-mate; the target square is the next decision.'),
  [Act.Gaze]: kind('direction', 'Uses Hypnotic Gaze on an adjacent opponent.'),
  [Act.Push]: kind('direction', 'Sends a pushed player this way, with or without Side Step.'),
  [Act.Die]: kind('face', 'Picks the result of a block.'),
  [Act.DeclareMove]: kind('slot', 'Begins a Move action.'),
  [Act.DeclareBlock]: kind('slot', 'Begins a Block action.'),
  [Act.DeclareBlitz]: kind('slot', 'Begins a Blitz action.'),
  [Act.DeclarePass]: kind('slot', 'Begins a Pass action.'),
  [Act.DeclareHandOff]: kind('slot', 'Begins a Hand-off action.'),
  [Act.DeclareFoul]: kind('slot', 'Begins a Foul action.'),
  [Act.Player]: kind(
    'slot',
    'Picks one of your players: to take a touchback, intercept, react, be placed or use a card.',
  ),
  [Act.Formation]: kind('formation', 'Sets up in one of your formations.'),
  [Act.Card]: kind('card', 'Plays a Special Play card; any target is the next decision. The last five are spare.'),
  [Act.Spell]: kind('spell', "Casts the wizard's spell; its target is the next decision."),
  [Act.CardUse]: kind('use', 'Picks what Extra Training gives, or which team makes A Large Donation.'),
  [Act.Staff]: kind('staff', "Picks which of the other team's staff gets A Better Offer."),
  [Act.Opponent]: kind('slot', "Picks one of the other side's players, for a card or for Lightning."),
  [Act.Square]: kind(
    'square',
    'Picks a square: the target of a kick, throw, card or Fireball, or where to place a player or the ball.',
  ),
  [Act.GoTo]: kind(
    'square',
    'Path actions only. Walks by the safest route to an empty square, or up to a player to blitz, foul or hand off to him.',
  ),
};

const KIND_NAMES = namesOf(Act);
const NAMES = {
  face: namesOf(Face),
  card: namesOf(Card),
  spell: namesOf(Spell),
  use: namesOf(CardUse),
  staff: namesOf(Staff),
};

export function isAction(value: unknown): value is Action {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < ACTION_COUNT;
}

function argumentInWords(action: Action): string {
  const argument = argumentOf(action);
  const sort = KINDS[kindOf(action)].argument;
  switch (sort) {
    case 'none':
      return '';
    case 'direction':
      return ` by [${DX[argument]}, ${DY[argument]}]`;
    case 'leap':
      return ` by [${LEAPS[argument].join(', ')}]`;
    case 'face':
    case 'card':
    case 'spell':
    case 'use':
    case 'staff':
      return ` ${inWords(NAMES[sort][argument] ?? `spare ${argument}`)}`;
    case 'slot':
      return ` slot ${argument}`;
    case 'square':
      return ` ${squareInWords(squareOf(action))}`;
    default:
      return ` ${argument}`;
  }
}

/** Such as `step by [1, 0]`, `declare blitz slot 3` or `go to [12, 7]`. No two actions read the same. */
export function describeAction(action: Action): string {
  return inWords(KIND_NAMES[kindOf(action)]) + argumentInWords(action);
}

/** The same action from the other end of the pitch. A square beyond a small pitch stays as it is. */
export function mirrorAction(action: Action, { width }: Pitch): Action {
  const first = kindOf(action);
  switch (KINDS[first].argument) {
    case 'direction':
      return first + mirroredDirection(argumentOf(action));
    case 'leap':
      return first + MIRRORED_LEAPS[argumentOf(action)];
    case 'square': {
      const square = squareOf(action);
      return xOf(square) < width ? first + cellOf(squareAt(width - 1 - xOf(square), yOf(square))) : action;
    }
    default:
      return action;
  }
}
