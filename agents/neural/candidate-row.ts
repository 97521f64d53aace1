import { countBits, lowestBit } from '../../env/bits.ts';
import { toGo } from '../../env/distances.ts';
import { Skill } from '../../env/skills/skills.ts';
import { distance, NOWHERE, xOf, yOf, type Square } from '../../env/square.ts';
import type { StateView } from '../../env/state/state.ts';
import { forward, NOBODY, only, otherSide, sideOf, type Player, type Side } from '../../env/state/terms.ts';
import { BlockOdds } from '../script/block-odds.ts';
import { Candidate, scaled } from './columns.ts';
import { centrality, closest, few, inMoves, inScoringRange, nearness, progress, withinReach } from './geometry.ts';

const blockOdds = new BlockOdds();

/** Writes the groups of columns that candidates of different kinds share, into one row of a table of zeros. */
export class CandidateRow {
  s!: StateView;
  side!: Side;
  table!: Float32Array;
  /** Where the row begins in the table. */
  start = 0;

  get(column: number): number {
    return this.table[this.start + column];
  }

  set(column: number, value = 1): void {
    this.table[this.start + column] = value;
  }

  player(player: Player): void {
    const { s } = this;
    this.set(Candidate.Carries, Number(player === s.carrier));
    this.set(Candidate.Prone, Number(!s.isStanding(player)));
    this.set(Candidate.Ma, scaled.ma(s.ma(player)));
    this.set(Candidate.St, scaled.st(s.st(player)));
    this.set(Candidate.Ag, scaled.ag(s.ag(player)));
    this.set(Candidate.Av, scaled.av(s.av(player)));
    this.set(Candidate.HasBlock, Number(s.has(player, Skill.Block)));
    this.set(Candidate.HasDodge, Number(s.has(player, Skill.Dodge)));
    this.set(Candidate.HasHands, Number(s.has(player, Skill.SureHands)));
  }

  /** The square where a player ends up, or with `NOBODY`, where the ball is sent. */
  square(square: Square, player: Player): void {
    const { s, side } = this;
    if (!s.isOnPitch(square)) return this.set(Candidate.Crowd);
    const from = player === NOBODY ? s.ball : s.square(player);
    const theirs = s.standing(otherSide(side)) & ~only(player);
    const centre = centrality(s, square);
    this.set(Candidate.Progress, progress(s, side, square));
    this.set(Candidate.Centre, centre);
    this.set(Candidate.Sideline, Number(centre === 0));
    this.set(Candidate.Clearance, inMoves(closest(s, theirs, square)));
    this.set(Candidate.Threats, few(withinReach(s, theirs, square)));
    this.#zones(square, player);
    if (from !== NOWHERE) this.set(Candidate.Advance, inMoves((xOf(square) - xOf(from)) * forward(side)));
    if (s.ball !== NOWHERE && (player === NOBODY || player !== s.carrier)) this.#ball(square, from);
    if (player === NOBODY) return;
    this.set(Candidate.InRange, inScoringRange(s, player, square));
    if (player === s.carrier || square === s.ball) this.scoresFrom(square, player);
  }

  /** For a player who will have the ball in the square. */
  scoresFrom(square: Square, player: Player): void {
    if (toGo(this.s, sideOf(player), square) > 0) return;
    this.set(Candidate.Scores, sideOf(player) === this.side ? 1 : -1);
  }

  /** The chance that it works, without a team re-roll and with one where there is one. */
  odds(chance: number, withReroll = chance): void {
    // The root stretches the small risks, among which most good moves lie.
    this.set(Candidate.Risk, 2 * Math.sqrt(Math.max(0, 1 - chance)));
    this.set(Candidate.RiskWithReroll, 2 * (1 - withReroll));
  }

  /** The odds of a block with these dice, if they are better than those that the row holds. */
  block(blocker: Player, target: Player, dice: number): void {
    const { fells, falls } = blockOdds.between(this.s, blocker, target).on(dice);
    if (fells < this.get(Candidate.FellsTarget)) return;
    this.set(Candidate.FellsTarget, fells);
    this.set(Candidate.FellsBlocker, falls);
  }

  #zones(square: Square, player: Player): void {
    const { s, side } = this;
    const opponents = s.markers(otherSide(side), square) & ~only(player);
    let assists = 0;
    for (let rest = opponents; rest !== 0; rest &= rest - 1) {
      if ((s.markers(side, s.square(lowestBit(rest))) & ~only(player)) !== 0) assists++;
    }
    this.set(Candidate.OurZones, few(countBits(s.markers(side, square) & ~only(player))));
    this.set(Candidate.TheirZones, few(countBits(opponents)));
    this.set(Candidate.Assists, few(assists));
  }

  #ball(square: Square, from: Square): void {
    const { ball } = this.s;
    const away = distance(square, ball);
    this.set(Candidate.OnBall, Number(away === 0));
    this.set(Candidate.NextToBall, Number(away === 1));
    this.set(Candidate.Nearness, nearness(away));
    this.set(Candidate.AheadOfBall, inMoves((xOf(square) - xOf(ball)) * forward(this.side)));
    this.set(Candidate.AcrossFromBall, inMoves(Math.abs(yOf(square) - yOf(ball))));
    if (from !== NOWHERE) this.set(Candidate.Approach, inMoves(distance(from, ball) - away));
  }
}
