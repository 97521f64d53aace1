/**
 * Coaches for the checker. Uniform play seldom holds the ball or stays in contact, so the biased styles draw several
 * legal actions and take the one that appeals most. Any legal action can still come up.
 */
import { Act, argumentOf, declared, isDeclaration, kindOf, squareOf, type Action } from '../actions/action.ts';
import { Moment } from '../cards/cards.ts';
import { momentsInQuestion } from '../league-match/question.ts';
import { subjectOf } from '../rules/question.ts';
import { distance, neighbour, xOf, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Ball, NOBODY, Phase, PlayerAction, playerOf, Side, sideAgainst, sideOf, type Player } from '../state/terms.ts';
import type { Random } from './random.ts';

/** A `runner` fetches the ball and scores, a `passer` throws it, and a `brawler` crowds round it and blocks. */
export const STYLES = ['uniform', 'runner', 'passer', 'brawler'] as const;
export type Style = (typeof STYLES)[number];

const DRAWS = 6;
/** Among hundreds of squares, a few draws would seldom find a player. */
const ACTIONS_FOR_ANOTHER_DRAW = 8;
const KEEN = 10;
const IN_A_TURN = Moment.AnyTime | Moment.BeforeTheirTurn | Moment.BeforeOwnTurn | Moment.AfterOwnTurn;
const PATIENCE = 12;

export function chooseAction(s: StateView, legal: Uint16Array, style: Style, random: Random): Action {
  // A card that is played at the first chance never meets the later ones.
  if (style !== 'uniform' && momentsInQuestion(s) & IN_A_TURN && !random.oneIn(PATIENCE)) return Act.Decline;
  let best = random.pick(legal);
  if (style === 'uniform') return best;
  let bestAppeal = appealOf(s, best, style);
  for (let draws = Math.min(legal.length, DRAWS + legal.length / ACTIONS_FOR_ANOTHER_DRAW); draws > 1; draws--) {
    const action = random.pick(legal);
    const appeal = appealOf(s, action, style);
    if (appeal <= bestAppeal) continue;
    best = action;
    bestAppeal = appeal;
  }
  return best;
}

function appealOf(s: StateView, action: Action, style: Style): number {
  if (isDeclaration(action)) return appealOfDeclaring(s, action, style);
  switch (kindOf(action)) {
    case Act.Step:
      return appealOfGoing(s, subjectOf(s), neighbour(s.square(subjectOf(s)), argumentOf(action)));
    case Act.GoTo:
      return s.playerAt(squareOf(action)) === NOBODY ? appealOfGoing(s, s.actor, squareOf(action)) : KEEN;
    case Act.Square:
      return appealOfSquare(s, squareOf(action));
    case Act.PlaceFreely:
      return style === 'brawler' ? KEEN : 0;
    case Act.Die:
      return s.decider === s.active ? argumentOf(action) : -argumentOf(action);
    case Act.Block:
    case Act.HailMary:
    case Act.Foul:
    case Act.HandOff:
    case Act.Throw:
    case Act.ThrowTeammate:
      return KEEN;
    case Act.EndAction:
      return s.phase === Phase.Turn ? 0 : -1;
    case Act.Decline:
    case Act.Concede:
      return -1;
    default:
      return 0;
  }
}

/** A throw goes to a team-mate, and a player is placed in a crowd, where pushes make chains. */
function appealOfSquare(s: StateView, square: Square): number {
  const occupant = s.playerAt(square);
  if (occupant !== NOBODY) return sideOf(occupant) === s.decider ? KEEN : 0;
  return s.zonesOn(Side.Home, square) + s.zonesOn(Side.Away, square);
}

function appealOfDeclaring(s: StateView, declaration: Action, style: Style): number {
  const action = declared(declaration);
  const player = playerOf(s.active, argumentOf(declaration));
  if (style === 'brawler') return action === PlayerAction.Block ? 2 : Number(action !== PlayerAction.HandOff);
  if (player === s.carrier) return KEEN + Number((action === PlayerAction.Pass) === (style === 'passer'));
  return s.ballState === Ball.Resting ? Math.max(1, KEEN - distance(s.square(player), s.ball)) : 1;
}

/** Positive for a square nearer his goal: the end zone if he holds the ball, and otherwise the ball. */
function appealOfGoing(s: StateView, player: Player, to: Square): number {
  const from = s.square(player);
  const risky = player === s.actor && (s.squaresUsed >= s.ma(player) || s.zonesOn(sideAgainst(player), from) > 0);
  if (player !== s.carrier) return risky && to !== s.ball ? -1 : distance(from, s.ball) - distance(to, s.ball);
  const column = s.scoringColumn(sideOf(player));
  return s.squaresUsed >= s.ma(player) ? -1 : Math.abs(xOf(from) - column) - Math.abs(xOf(to) - column);
}
