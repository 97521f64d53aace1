import { hasBit } from '../bits.ts';
import type { Fixture } from '../fixture.ts';
import type { LineupPlayer } from '../lineup.ts';
import type { Pitch } from '../pitch.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import type { Skill } from '../skills/skills.ts';
import { Byte, STATE_BYTES, Word } from './layout.ts';
import { playersOf, Status, type Flag, type Player, type Players, type Side } from './terms.ts';

/** The first layer of `State`: the buffer, and each player's card. */
export class Dugout {
  // Only declared, so that they never hold `undefined`: V8 then knows their types, and checks none at an access.
  /** The whole state. */
  declare readonly bytes: Int8Array;
  declare protected readonly shorts: Int16Array;
  declare protected readonly words: Int32Array;
  fixture: Fixture;
  /** What may have changed since somebody last emptied these, so that observations need write nothing else. */
  touched: Players = 0;
  /** A bit for each `Flag`. */
  touchedFlags = 0;
  touchedTracks = false;

  constructor(fixture: Fixture, buffer: ArrayBufferLike = new ArrayBuffer(STATE_BYTES)) {
    this.bytes = new Int8Array(buffer);
    this.shorts = new Int16Array(buffer);
    this.words = new Int32Array(buffer);
    this.fixture = fixture;
  }

  get pitch(): Pitch {
    return this.fixture.pitch;
  }

  get rules(): Ruleset {
    return this.fixture.rules;
  }

  ma(player: Player): number {
    return this.bytes[Byte.ma + player];
  }

  st(player: Player): number {
    return this.bytes[Byte.st + player];
  }

  ag(player: Player): number {
    return this.bytes[Byte.ag + player];
  }

  av(player: Player): number {
    return this.bytes[Byte.av + player];
  }

  /** Gives him the characteristics that he plays with for now. */
  setStats(player: Player, ma: number, st: number, ag: number, av: number): void {
    this.bytes[Byte.ma + player] = ma;
    this.bytes[Byte.st + player] = st;
    this.bytes[Byte.ag + player] = ag;
    this.bytes[Byte.av + player] = av;
    this.touched |= 1 << player;
  }

  withSkill(skill: Skill): Players {
    return this.words[Word.skills + skill];
  }

  has(player: Player, skill: Skill): boolean {
    return hasBit(this.words[Word.skills + skill], player);
  }

  status(player: Player): Status {
    return this.bytes[Byte.status + player] as Status;
  }

  withStatus(status: Status): Players {
    return this.words[Word.statuses + status];
  }

  isStanding(player: Player): boolean {
    return this.bytes[Byte.status + player] === Status.Standing;
  }

  standing(side: Side): Players {
    return this.withStatus(Status.Standing) & playersOf(side);
  }

  onPitch(side: Side): Players {
    const down = this.withStatus(Status.Prone) | this.withStatus(Status.Stunned);
    return (this.withStatus(Status.Standing) | down) & playersOf(side);
  }

  withFlag(flag: Flag): Players {
    return this.words[Word.flags + flag];
  }

  is(player: Player, flag: Flag): boolean {
    return hasBit(this.words[Word.flags + flag], player);
  }

  setFlag(player: Player, flag: Flag): void {
    this.words[Word.flags + flag] |= 1 << player;
    this.touchedFlags |= 1 << flag;
  }

  clearFlag(player: Player, flag: Flag): void {
    this.words[Word.flags + flag] &= ~(1 << player);
    this.touchedFlags |= 1 << flag;
  }

  /** Gives the flag to these players and to no others. */
  setFlagged(flag: Flag, players: Players): void {
    this.words[Word.flags + flag] = players;
    this.touchedFlags |= 1 << flag;
  }

  /** Takes every flag up to and including `last` from every player. */
  clearFlagsThrough(last: Flag): void {
    for (let flag = 0; flag <= last; flag++) this.words[Word.flags + flag] = 0;
    this.touchedFlags |= (2 << last) - 1;
  }

  /** Puts a player into an empty slot, in Reserves. */
  addPlayer(player: Player, { ma, st, ag, av, skills }: LineupPlayer): void {
    this.setStats(player, ma, st, ag, av);
    for (let index = 0; index < skills.length; index++) this.words[Word.skills + skills[index]] |= 1 << player;
    this.recordStatus(player, Status.Reserve);
  }

  protected recordStatus(player: Player, status: Status): void {
    this.words[Word.statuses + this.status(player)] &= ~(1 << player);
    this.words[Word.statuses + status] |= 1 << player;
    this.bytes[Byte.status + player] = status;
  }
}
