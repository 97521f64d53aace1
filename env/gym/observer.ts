import { CELLS } from '../actions/action.ts';
import { hasBit, lowestBit } from '../bits.ts';
import type { Card } from '../cards/cards.ts';
import { subjectOf } from '../rules/question.ts';
import { Skill, SKILLS } from '../skills/skills.ts';
import { ALL_DIRECTIONS, DX, DY, MOST_COLUMNS, NOWHERE, type Square } from '../square.ts';
import { FLAGS } from '../state/layout.ts';
import type { Changes, StateView } from '../state/state.ts';
import { NOBODY, PLAYERS, sideOf, Status, type Flag, type Player, type Players, type Side } from '../state/terms.ts';
import { writeLeagueTracks } from './league-fields.ts';
import { Column, Focus, OBSERVATION_SIZE, Plane, PLAYER_BYTES, PLAYERS_START, SHOWN_FLAGS } from './observation.ts';
import { Outlook } from './outlook.ts';
import { writeAction, writeQuestion, writeTracks } from './situation.ts';

const EVERYONE: Players = -1;
/** The ball, two targets, a target square, the actor and the subject. */
const MOST_MARKS = 6;
/** For each `Flag` that is shown, its bit in a row. */
const FLAG_BITS = Uint8Array.from({ length: FLAGS }, (_, flag) => SHOWN_FLAGS.indexOf(flag as Flag));
const ALL_SHOWN = SHOWN_FLAGS.reduce<number>((flags, flag) => flags | (1 << flag), 0);
const NEIGHBOURING_CELLS = Int8Array.from(DX, (dx, direction) => DY[direction] * MOST_COLUMNS + dx);

/** Keeps one side's observation up to date. A step moves a player or two, so only those who changed are drawn again. */
export class Observer implements Changes {
  readonly #image = new Uint8Array(OBSERVATION_SIZE);
  readonly #words = new DataView(this.#image.buffer);
  readonly outlook: Outlook;
  /** What must be drawn again. */
  touched: Players = 0;
  touchedFlags = 0;
  touchedTracks = false;
  /** What the image shows: each player's square, who has each flag and a tackle zone, and the places of the marks. */
  readonly #squares = new Int16Array(PLAYERS);
  readonly #flagged = new Int32Array(SHOWN_FLAGS.length);
  #zoned: Players = 0;
  readonly #marks = new Int16Array(MOST_MARKS);
  #markCount = 0;
  #blank = true;
  #dealt: readonly Card[] = [];

  constructor(side: Side) {
    this.outlook = new Outlook(side);
  }

  /** Call this when the state has been replaced rather than played on. `dealt` is the side's own cards, played or not. */
  fit(s: StateView, dealt: readonly Card[] = []): void {
    this.#dealt = dealt;
    this.outlook.fit(s.pitch);
    this.#blank = true;
  }

  /** Returns the image on which the next is drawn, so callers must be given a copy. */
  observe(s: StateView): Uint8Array {
    const image = this.#image;
    if (this.#blank) this.#start(s);
    if (this.touched !== 0) this.#redraw(s, this.touched);
    if (this.touchedFlags !== 0) this.#drawFlags(s);
    if (this.touchedTracks) this.#drawTracks(s);
    this.#drawMarks(s);
    writeAction(s, this.outlook, image);
    writeQuestion(s, this.outlook, image);
    return image;
  }

  #drawTracks(s: StateView): void {
    this.touchedTracks = false;
    writeTracks(s, this.outlook, this.#image);
    if (s.fixture.league) writeLeagueTracks(s, this.outlook.side, this.#dealt, this.#image);
  }

  #redraw(s: StateView, changed: Players): void {
    this.touched = 0;
    if ((changed & s.withSkill(Skill.Leader)) !== 0) this.touchedTracks = true;
    // One player may now stand where another did, so all are rubbed out before any is drawn.
    for (let rest = changed; rest !== 0; rest &= rest - 1) this.#rubOut(lowestBit(rest));
    this.#zoned = s.zoned;
    for (let rest = changed; rest !== 0; rest &= rest - 1) this.#draw(s, lowestBit(rest));
    // Only cards change characteristics.
    if (s.fixture.league) this.#drawStats(s, changed);
  }

  #start(s: StateView): void {
    const image = this.#image.fill(0);
    this.#blank = false;
    this.touched = EVERYONE;
    this.touchedFlags = ALL_SHOWN;
    this.touchedTracks = true;
    this.#flagged.fill(0);
    this.#squares.fill(NOWHERE);
    this.#markCount = 0;
    this.#drawStats(s, EVERYONE);
    for (const { skill } of SKILLS) {
      for (let rest = s.withSkill(skill); rest !== 0; rest &= rest - 1) {
        image[this.#rowOf(lowestBit(rest)) + Column.Skills + (skill >> 3)] |= 1 << (skill & 7);
      }
    }
  }

  #drawStats(s: StateView, players: Players): void {
    const image = this.#image;
    for (let rest = players; rest !== 0; rest &= rest - 1) {
      const player = lowestBit(rest);
      const row = this.#rowOf(player);
      image[row + Column.MA] = s.ma(player);
      image[row + Column.ST] = s.st(player);
      image[row + Column.AG] = s.ag(player);
      image[row + Column.AV] = s.av(player);
    }
  }

  #rowOf(player: Player): number {
    return PLAYERS_START + this.outlook.row(player) * PLAYER_BYTES;
  }

  #rubOut(player: Player): void {
    const square = this.#squares[player];
    if (square !== NOWHERE) this.#paint(player, square, 0, -1);
  }

  #draw(s: StateView, player: Player): void {
    const image = this.#image;
    const square = (this.#squares[player] = s.square(player));
    const status = s.status(player);
    if (square !== NOWHERE) this.#paint(player, square, status - Status.Standing + 1, 1);

    const row = this.#rowOf(player);
    image[row + Column.Status] = status;
    image[row + Column.X] = this.outlook.column(square);
    image[row + Column.Y] = this.outlook.line(square);
  }

  #drawFlags(s: StateView): void {
    const flagged = this.#flagged;
    for (let flags = this.touchedFlags & ALL_SHOWN; flags !== 0; flags &= flags - 1) {
      const flag = lowestBit(flags) as Flag;
      const players = s.withFlag(flag);
      const bit = FLAG_BITS[flag];
      for (let rest = players ^ flagged[bit]; rest !== 0; rest &= rest - 1) {
        this.#image[this.#rowOf(lowestBit(rest)) + Column.Flags + (bit >> 3)] ^= 1 << (bit & 7);
      }
      flagged[bit] = players;
    }
    this.touchedFlags = 0;
  }

  #paint(player: Player, square: Square, stance: number, zones: number): void {
    const image = this.#image;
    const outlook = this.outlook;
    const own = sideOf(player) === outlook.side;
    const cell = outlook.cell(square);
    image[(own ? Plane.Own : Plane.Opposing) * CELLS + cell] = stance;
    if (!hasBit(this.#zoned, player)) return;

    const centre = (own ? Plane.OwnZones : Plane.OpposingZones) * CELLS + cell;
    const around = outlook.pitchAround(square);
    if (around !== ALL_DIRECTIONS) {
      for (let rest = around; rest !== 0; rest &= rest - 1)
        image[centre + NEIGHBOURING_CELLS[lowestBit(rest)]] += zones;
      return;
    }
    // Away from the edges, each row of three is added to as one word. No count leaves its byte.
    this.#addToRow(centre - MOST_COLUMNS, zones * 0x01_01_01);
    this.#addToRow(centre, zones * 0x01_00_01);
    this.#addToRow(centre + MOST_COLUMNS, zones * 0x01_01_01);
  }

  #addToRow(middle: number, counts: number): void {
    this.#words.setInt32(middle - 1, this.#words.getInt32(middle - 1, true) + counts, true);
  }

  #drawMarks(s: StateView): void {
    while (this.#markCount > 0) this.#image[this.#marks[--this.#markCount]] = 0;
    this.#mark(Plane.Ball, s.ball, s.ballState);
    if (s.passTarget !== NOWHERE || s.target !== NOBODY) this.#markTargets(s);
    const subject = subjectOf(s);
    if (s.actor !== subject) this.#focus(s, s.actor, Focus.Actor);
    this.#focus(s, subject, Focus.Subject);
  }

  #markTargets(s: StateView): void {
    this.#mark(Plane.Focus, s.passTarget, Focus.Target);
    this.#focus(s, s.target, Focus.Target);
    this.#focus(s, s.secondTarget, Focus.Target);
  }

  #focus(s: StateView, player: Player, value: number): void {
    if (player !== NOBODY) this.#mark(Plane.Focus, s.square(player), value);
  }

  #mark(plane: Plane, square: Square, value: number): void {
    if (square === NOWHERE) return;
    const place = plane * CELLS + this.outlook.cell(square);
    this.#image[place] = value;
    this.#marks[this.#markCount++] = place;
  }
}
