/** The toss, the set-up and the kick. */
import { Act, argumentOf, chooseSquare, squareOf, type Action } from '../../env/actions/action.ts';
import { BUILT_IN_FORMATIONS } from '../../env/formations/built-in.ts';
import type { FormationUse } from '../../env/formations/formation.ts';
import { lookUp, unknownName } from '../../env/input/names.ts';
import type { Deployment } from '../../env/lineup.ts';
import { directionOfKick, lengthOfKick, subjectOf } from '../../env/rules/question.ts';
import { formationsOf } from '../../env/rules/set-up.ts';
import { distance, DX, DY, neighbour, squareAt, xOf, yOf, type Square } from '../../env/square.ts';
import { Phase, playerOf, type Player } from '../../env/state/terms.ts';
import type { Judge } from './choose.ts';
import type { Outlook } from './outlook.ts';
import { OWN_FORMATION } from './settings.ts';
import { gripOf } from './worth.ts';

/** What it costs, in squares, to kick where the ball may bounce out, and in points to give it to a marked player. */
const NEAR_TOUCHBACK = 6;
const MARKED = 8;

/**
 * The place among a team's formations of the first of `names` that it has. A small pitch may lack a built-in one, and
 * then takes its first. Throws `InputError` if no name means anything, which is likely a slip.
 */
export function placeOfFormation(
  formations: readonly Deployment[],
  use: FormationUse,
  names: readonly string[],
): number {
  const find = (name: string): Deployment | undefined =>
    name === OWN_FORMATION ? formations.find(({ own }) => own) : lookUp(name, formations);
  const chosen = names.map(find).find((formation) => formation !== undefined);
  if (chosen) return formations.indexOf(chosen);
  const named = names.filter((name) => name !== OWN_FORMATION);
  if (named.length === 0 || named.some((name) => lookUp(name, BUILT_IN_FORMATIONS[use]))) return 0;
  throw unknownName(
    `${use} formation`,
    named[0],
    formations.map(({ name }) => name),
  );
}

/** `places` remembers the choice for each list of formations. */
export function setUp(o: Outlook, places: WeakMap<readonly Deployment[], number>): Action {
  const { s, side, settings } = o;
  // After Perfect Defence, he is content with the formation that he chose.
  if (s.phase !== Phase.SetUp) return Act.Decline;
  const formations = formationsOf(s, side);
  const use = side === s.kicker ? 'defence' : 'attack';
  return Act.Formation + places.getOrInsertComputed(formations, () => placeOfFormation(formations, use, settings[use]));
}

/** Only for a set-up that someone else began by hand: the line is filled, and the rest stand behind its middle. */
export const judgePlace: Judge = (o, action, kind) => {
  const { s } = o;
  if (kind !== Act.Square) return kind === Act.Player ? s.st(playerOf(o.side, argumentOf(action))) : -1;
  const square = squareOf(action);
  return -distance(square, squareAt(s.columnAtDepth(o.side, 2), s.pitch.height >> 1)) - 2 * s.zonesOn(o.side, square);
};

/** As deep as the scatter allows, in the middle of the pitch. */
export function aimKick({ s, foe }: Outlook): Action {
  const { width, height, kickDie } = s.pitch;
  const scatter = s.mayHalveKick ? kickDie >> 1 : kickDie;
  const depth = Math.max(width >> 2, (width >> 1) - 1 - scatter);
  return chooseSquare(squareAt(s.columnAtDepth(foe, depth), height >> 1));
}

/** For a kick that will not scatter: as far into a corner as its bounce allows. */
export function aimAtCorner({ s, foe }: Outlook): Action {
  return chooseSquare(squareAt(s.columnAtDepth(foe, (s.pitch.width >> 1) - 2), 1));
}

export const judgeHalveKick: Judge = (o, _, kind) => {
  const { s } = o;
  const squares = kind === Act.Accept ? lengthOfKick(s) >> 1 : lengthOfKick(s);
  const x = xOf(s.ball) + squares * DX[directionOfKick(s)];
  const y = yOf(s.ball) + squares * DY[directionOfKick(s)];
  if (!s.contains(x, y) || s.halfOf(squareAt(x, y)) === o.side) return -Infinity;
  const square = squareAt(x, y);
  const bouncesOut = o.toSideline(square) === 0 || o.toGo(square) === 0;
  return o.foeToGo(square) - o.toSideline(square) / 2 - (bouncesOut ? NEAR_TOUCHBACK : 0);
};

export const judgeTouchback: Judge = (o, action, kind) => {
  const { s } = o;
  if (kind === Act.Square) return -o.foeToGo(squareOf(action));
  const player = playerOf(o.side, argumentOf(action));
  const square = s.square(player);
  return 2 * s.ma(player) + gripOf(s, player) - (o.isMarked(square) ? MARKED : 0) - o.toGo(square) / 4;
};

/** What a free step gains him: a square forward, for those who are not waiting for the kick or in contact. */
function gainOfSnap(o: Outlook, player: Player, to: Square): number {
  const from = o.s.square(player);
  const waits = o.s.halfOf(from) === o.side && Math.abs(xOf(from) - o.s.columnAtDepth(o.side, 0)) > 3;
  if (waits) return distance(from, o.s.ball) - distance(to, o.s.ball) - 0.5;
  return o.isMarked(from) || o.isMarked(to) ? -1 : o.toGo(from) - o.toGo(to) - Math.abs(yOf(to) - yOf(from)) - 0.5;
}

export const judgeSnapStep: Judge = (o, action) => {
  const player = subjectOf(o.s);
  return gainOfSnap(o, player, neighbour(o.s.square(player), argumentOf(action)));
};

export const judgeSnapPlayer: Judge = (o, action, kind) => {
  if (kind === Act.Decline) return 0;
  const player = playerOf(o.side, argumentOf(action));
  let best = -1;
  for (const direction of o.directions) {
    const to = neighbour(o.s.square(player), direction);
    if (o.s.isEmpty(to)) best = Math.max(best, gainOfSnap(o, player, to));
  }
  return best;
};
