import type { Direction, Directions, Square } from '../square.ts';
import { Board } from './board.ts';
import { Byte, Short } from './layout.ts';
import type { Ball, Phase, Player, PlayerAction, Side, Weather } from './terms.ts';

/** The third layer of `State`: the tracks, counters and markers, a line for each. */
// prettier-ignore
export class Counters extends Board {
  // The match.
  get phase(): Phase { return this.bytes[Byte.phase] as Phase; }
  set phase(phase: Phase) { this.setTrack(Byte.phase, phase); }
  /** 1 or 2, then 3 and 4 in overtime. */
  get half(): number { return this.bytes[Byte.half]; }
  set half(half: number) { this.setTrack(Byte.half, half); }
  /** Counts from 1, through the whole match. */
  get drive(): number { return this.bytes[Byte.drive]; }
  set drive(drive: number) { this.bytes[Byte.drive] = drive; }
  /** Whether the match stops when this drive ends. */
  get lastDrive(): boolean { return this.bytes[Byte.lastDrive] !== 0; }
  set lastDrive(last: boolean) { this.bytes[Byte.lastDrive] = Number(last); }
  get weather(): Weather { return this.bytes[Byte.weather] as Weather; }
  set weather(weather: Weather) { this.setTrack(Byte.weather, weather); }
  /** Null during the match, and after a draw. */
  get winner(): Side | null { return this.bytes[Byte.winner] === 0 ? null : ((this.bytes[Byte.winner] - 1) as Side); }
  set winner(side: Side | null) { this.bytes[Byte.winner] = side === null ? 0 : side + 1; }
  /** The side that kicks off this drive. */
  get kicker(): Side { return this.bytes[Byte.kicker] as Side; }
  set kicker(side: Side) { this.setTrack(Byte.kicker, side); }
  get firstKicker(): Side { return this.bytes[Byte.firstKicker] as Side; }
  set firstKicker(side: Side) { this.setTrack(Byte.firstKicker, side); }
  /** Whether a player with Kick is set up where he may use it. */
  get mayHalveKick(): boolean { return this.bytes[Byte.mayHalveKick] !== 0; }
  set mayHalveKick(may: boolean) { this.bytes[Byte.mayHalveKick] = Number(may); }

  // Each side.
  score(side: Side): number { return this.bytes[Byte.score + side]; }
  setScore(side: Side, score: number): void { this.setTrack(Byte.score + side, score); }
  /** The turn marker: 0 until the side's first turn of the half begins. */
  turn(side: Side): number { return this.bytes[Byte.turn + side]; }
  setTurn(side: Side, turn: number): void { this.setTrack(Byte.turn + side, turn); }
  rerolls(side: Side): number { return this.bytes[Byte.rerolls + side]; }
  setRerolls(side: Side, count: number): void { this.setTrack(Byte.rerolls + side, count); }
  leaderRerolls(side: Side): number { return this.bytes[Byte.leaderRerolls + side]; }
  setLeaderRerolls(side: Side, count: number): void { this.setTrack(Byte.leaderRerolls + side, count); }
  /** After Get the Ref, the side's players are not sent off this half. */
  refereeCowed(side: Side): boolean { return this.bytes[Byte.refereeCowed + side] !== 0; }
  setRefereeCowed(side: Side, cowed: boolean): void { this.setTrack(Byte.refereeCowed + side, Number(cowed)); }

  // The turn.
  /** The side whose turn it is, which need not be the side that decides next. */
  get active(): Side { return this.bytes[Byte.active] as Side; }
  set active(side: Side) { this.setTrack(Byte.active, side); }
  /** The turn ends once the rules in progress have been played out. */
  get turnOver(): boolean { return this.bytes[Byte.turnOver] !== 0; }
  set turnOver(over: boolean) { this.setTrack(Byte.turnOver, Number(over)); }
  get rerollsThisTurn(): number { return this.bytes[Byte.rerollsThisTurn]; }
  set rerollsThisTurn(count: number) { this.setTrack(Byte.rerollsThisTurn, count); }
  actionsLeft(action: PlayerAction): number { return this.bytes[Byte.actionsLeft + action]; }
  setActionsLeft(action: PlayerAction, count: number): void { this.setTrack(Byte.actionsLeft + action, count); }

  // The action.
  /** The player who is taking an action, or `NOBODY`. */
  get actor(): Player { return this.bytes[Byte.actor]; }
  set actor(player: Player) { this.bytes[Byte.actor] = player; }
  get action(): PlayerAction { return this.bytes[Byte.action] as PlayerAction; }
  set action(action: PlayerAction) { this.bytes[Byte.action] = action; }
  /** The action ends once the rules in progress have been played out. */
  get actionOver(): boolean { return this.bytes[Byte.actionOver] !== 0; }
  set actionOver(over: boolean) { this.bytes[Byte.actionOver] = Number(over); }
  /** The actor's movement so far, with standing up and blocks. Past his MA, he is Going For It. */
  get squaresUsed(): number { return this.bytes[Byte.squaresUsed]; }
  set squaresUsed(count: number) { this.bytes[Byte.squaresUsed] = count; }
  get hasMoved(): boolean { return this.bytes[Byte.hasMoved] !== 0; }
  set hasMoved(moved: boolean) { this.bytes[Byte.hasMoved] = Number(moved); }
  get hasBlocked(): boolean { return this.bytes[Byte.hasBlocked] !== 0; }
  set hasBlocked(blocked: boolean) { this.bytes[Byte.hasBlocked] = Number(blocked); }
  /** The player being blocked or thrown, or `NOBODY`. */
  get target(): Player { return this.bytes[Byte.target]; }
  set target(player: Player) { this.bytes[Byte.target] = player; }
  /** The other target of a Multiple Block, or `NOBODY`. */
  get secondTarget(): Player { return this.bytes[Byte.secondTarget]; }
  set secondTarget(player: Player) { this.bytes[Byte.secondTarget] = player; }
  /** Where the blocker's targets stood before he pushed them away. */
  get followUps(): Directions { return this.shorts[Short.followUps]; }
  set followUps(directions: Directions) { this.shorts[Short.followUps] = directions; }
  /** The square at which a throw is aimed, or `NOWHERE`. */
  get passTarget(): Square { return this.shorts[Short.passTarget]; }
  set passTarget(square: Square) { this.shorts[Short.passTarget] = square; }

  // The ball.
  /** The ball's square, carried or not; `NOWHERE` while it is out of play. */
  get ball(): Square { return this.shorts[Short.ball]; }
  get ballState(): Ball { return this.bytes[Byte.ballState] as Ball; }
  /** `NOBODY` unless the ball is carried. */
  get carrier(): Player { return this.bytes[Byte.carrier]; }
  /** Which way the ball went into the crowd. */
  get ballExit(): Direction { return this.bytes[Byte.ballExit]; }
  set ballExit(direction: Direction) { this.bytes[Byte.ballExit] = direction; }

  /** For what changes far less often than a player moves. */
  protected setTrack(index: number, value: number): void {
    this.bytes[index] = value;
    this.touchedTracks = true;
  }
}
