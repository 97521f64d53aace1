/** A position, drawn for a terminal. */
import { bitsOf } from '../bits.ts';
import { printable } from '../input/input-error.ts';
import { teamRerollsLeft } from '../rules/rerolls.ts';
import { squareAt } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { NOBODY, Phase, playersOf, Side, SIDES, sideOf, slotOf, Status, type Player } from '../state/terms.ts';
import { PERIOD_LABELS, STATUS_LABELS, tagOf, WEATHER_LABELS } from './words.ts';

/** Room for a two-digit number, its side's letter and one mark. */
const CELL = 4;
const MARKS: Readonly<Partial<Record<Status, string>>> = { [Status.Prone]: '/', [Status.Stunned]: 'x' };
const DUGOUT = [Status.Reserve, Status.KnockedOut, Status.Casualty, Status.SentOff];
const KEY = 'H home, attacking right   A away   * ball   / prone   x stunned';

function tagIn({ fixture }: StateView, player: Player): string {
  return tagOf(player, fixture.lineups[sideOf(player)].players[slotOf(player)].number);
}

function cellOf(s: StateView, x: number, y: number): string {
  const square = squareAt(x, y);
  const player = s.playerAt(square);
  const ball = square === s.ball ? '*' : undefined;
  if (player !== NOBODY) return tagIn(s, player) + (ball ?? MARKS[s.status(player)] ?? '');
  return ` ${ball ?? (SIDES.some((side) => s.scoringColumn(side) === x) ? ':' : '.')}`;
}

function sideLine(s: StateView, side: Side): string {
  const boxes = DUGOUT.flatMap((status) => {
    const tags = bitsOf(s.withStatus(status) & playersOf(side)).map((player) => tagIn(s, player));
    return tags.length > 0 ? `${STATUS_LABELS[status].toLowerCase()}: ${tags.join(' ')}` : [];
  });
  const turn = `turn ${s.turn(side)}${s.phase === Phase.Turn && s.active === side ? ' (playing)' : ''}`;
  const tracks = [`score ${s.score(side)}`, turn, `re-rolls ${teamRerollsLeft(s, side)}`, ...boxes];
  return `${'HA'[side]} ${printable(s.fixture.lineups[side].name)}: ${tracks.join(', ')}`;
}

export function drawPitch(s: StateView): string {
  const { width, height } = s.pitch;
  function row(label: string, cell: (x: number) => string, halfway: string): string {
    const cells = Array.from({ length: width }, (_, x) => cell(x).padEnd(CELL)).toSpliced(width / 2, 0, halfway);
    return `${label.padStart(2)} ${cells.join('')}`.trimEnd();
  }
  return [
    `${s.phase === Phase.Over ? 'Full time' : PERIOD_LABELS[s.half]}, ${WEATHER_LABELS[s.weather].toLowerCase()} weather`,
    ...SIDES.map((side) => sideLine(s, side)),
    row('', (x) => String(x).padStart(2), ' '),
    ...Array.from({ length: height }, (_, y) => row(String(y), (x) => cellOf(s, x, y), '|')),
    KEY,
  ].join('\n');
}
