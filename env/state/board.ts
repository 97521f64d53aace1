import { countBits, hasBit, lowestBit } from '../bits.ts';
import type { Skill } from '../skills/skills.ts';
import {
  ALL_DIRECTIONS,
  bitInRow,
  GRID_ROWS,
  GRID_SQUARES,
  neighbour,
  NOWHERE,
  rowOf,
  xOf,
  yOf,
  type Direction,
  type Directions,
  type Square,
} from '../square.ts';
import { Dugout } from './dugout.ts';
import { Byte, Short, Word } from './layout.ts';
import { Flag, NOBODY, playersOf, Side, sideOf, Status, type Player, type Players } from './terms.ts';

/** The second layer of `State`: who is where. It keeps the squares, the board and the row masks in step. */
export class Board extends Dugout {
  /** `NOWHERE` for a player who is off the pitch. */
  square(player: Player): Square {
    return this.shorts[Short.squares + player];
  }

  playerAt(square: Square): Player {
    return this.bytes[Byte.board + square];
  }

  contains(x: number, y: number): boolean {
    const { width, height } = this.pitch;
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  isOnPitch(square: Square): boolean {
    return this.contains(xOf(square), yOf(square));
  }

  /** On the pitch, with no player in it. */
  isEmpty(square: Square): boolean {
    return (this.emptyRow(rowOf(square)) & bitInRow(square)) !== 0;
  }

  /** The x of the end zone in which the side scores. */
  scoringColumn(side: Side): number {
    return side === Side.Home ? this.pitch.width - 1 : 0;
  }

  /** The x that lies `depth` squares behind the side's line of scrimmage. */
  columnAtDepth(side: Side, depth: number): number {
    const halfway = this.pitch.width >> 1;
    return side === Side.Home ? halfway - 1 - depth : halfway + depth;
  }

  /** The side that sets up in this square's half. */
  halfOf(square: Square): Side {
    return xOf(square) < this.pitch.width >> 1 ? Side.Home : Side.Away;
  }

  emptyRow(row: number): number {
    return this.words[Word.emptyRows + row];
  }

  /** The squares of a row in which the side's players with tackle zones stand. */
  zoneRow(side: Side, row: number): number {
    return this.words[Word.zoneRows + side * GRID_ROWS + row];
  }

  /** Those who have a tackle zone. */
  get zoned(): Players {
    return this.words[Word.zoned];
  }

  hasZone(player: Player): boolean {
    return hasBit(this.words[Word.zoned], player);
  }

  emptyAround(square: Square): Directions {
    return this.around(Word.emptyRows, square);
  }

  /** Where the players of `side` stand whose tackle zones cover the square. */
  zonesAround(side: Side, square: Square): Directions {
    return this.around(Word.zoneRows + side * GRID_ROWS, square);
  }

  /** Whether any of the side's tackle zones covers the square. */
  isMarked(side: Side, square: Square): boolean {
    const { words } = this;
    const row = Word.zoneRows + side * GRID_ROWS + rowOf(square);
    const x = xOf(square);
    // Three squares of the rows above and below, and the two on either side in its own.
    return ((((words[row - 1] | words[row + 1]) >> x) & 0b111) | ((words[row] >> x) & 0b101)) !== 0;
  }

  zonesOn(side: Side, square: Square): number {
    return countBits(this.zonesAround(side, square));
  }

  /** The players of `side` whose tackle zones cover the square. */
  markers(side: Side, square: Square): Players {
    let players = 0;
    for (let rest = this.zonesAround(side, square); rest !== 0; rest &= rest - 1) {
      players |= 1 << this.playerAt(neighbour(square, lowestBit(rest)));
    }
    return players;
  }

  markersWith(skill: Skill, side: Side, square: Square): Players {
    const holders = this.withSkill(skill) & playersOf(side);
    return holders === 0 ? 0 : holders & this.markers(side, square);
  }

  /** The directions from the square in which one of `players` is adjacent. */
  directionsOf(players: Players, square: Square): Directions {
    if (players === 0) return 0;
    let directions = 0;
    for (let rest = ~this.emptyAround(square) & ALL_DIRECTIONS; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const player = this.playerAt(neighbour(square, direction));
      if (player !== NOBODY && hasBit(players, player)) directions |= 1 << direction;
    }
    return directions;
  }

  /** While he is in a chain of pushes, where he is to go. */
  pushDirection(player: Player): Direction {
    return this.bytes[Byte.pushDirection + player];
  }

  setPushDirection(player: Player, direction: Direction): void {
    this.bytes[Byte.pushDirection + player] = direction;
  }

  /** Brings a player onto an empty square. */
  place(player: Player, square: Square, status: Status = Status.Standing): void {
    this.occupy(player, square);
    this.setStatus(player, status);
  }

  /** Moves a player on the pitch to an empty square. The ball is the caller's concern. */
  protected relocate(player: Player, to: Square): void {
    const from = this.square(player);
    this.vacate(from);
    this.occupy(player, to);
    if (this.hasZone(player)) {
      this.toggleZone(player, from);
      this.toggleZone(player, to);
    }
  }

  /** Takes a player off the pitch, if he is on it. */
  remove(player: Player, status: Status): void {
    this.setStatus(player, status);
    const square = this.square(player);
    if (square === NOWHERE) return;
    this.vacate(square);
    this.shorts[Short.squares + player] = NOWHERE;
  }

  setStatus(player: Player, status: Status): void {
    this.recordStatus(player, status);
    this.updateZone(player);
  }

  /** Call this after changing a flag that takes away his tackle zone. */
  updateZone(player: Player): void {
    this.touched |= 1 << player;
    const dazed = this.withFlag(Flag.Gazed) | this.withFlag(Flag.Distracted);
    if (hasBit(this.withStatus(Status.Standing) & ~dazed, player) === this.hasZone(player)) return;
    this.words[Word.zoned] ^= 1 << player;
    this.toggleZone(player, this.square(player));
  }

  /** Marks out an empty pitch on a buffer of zeros. */
  protected markOutPitch(): void {
    const { width, height } = this.pitch;
    this.bytes.fill(NOBODY, Byte.board, Byte.board + GRID_SQUARES);
    for (let row = 1; row <= height; row++) this.words[Word.emptyRows + row] = ((1 << width) - 1) << 1;
  }

  private occupy(player: Player, square: Square): void {
    this.touched |= 1 << player;
    this.shorts[Short.squares + player] = square;
    this.bytes[Byte.board + square] = player;
    this.words[Word.emptyRows + rowOf(square)] &= ~bitInRow(square);
  }

  private vacate(square: Square): void {
    this.bytes[Byte.board + square] = NOBODY;
    this.words[Word.emptyRows + rowOf(square)] |= bitInRow(square);
  }

  private toggleZone(player: Player, square: Square): void {
    this.words[Word.zoneRows + sideOf(player) * GRID_ROWS + rowOf(square)] ^= bitInRow(square);
  }

  /** Cuts the square's eight neighbours out of three row masks. */
  private around(rows: number, square: Square): Directions {
    const { words } = this;
    const row = rows + rowOf(square);
    const x = xOf(square);
    const beside = words[row] >> x;
    return ((words[row - 1] >> x) & 7) | ((beside & 1) << 3) | ((beside & 4) << 2) | (((words[row + 1] >> x) & 7) << 5);
  }
}
