import type { Fixture } from '../fixture.ts';
import type { Skill } from '../skills/skills.ts';
import { NOWHERE, type Directions, type Square } from '../square.ts';
import { State } from '../state/state.ts';
import { only, type Flag, type Player, type Players, type Side, type Status } from '../state/terms.ts';
import { Aspect, UNWATCHED, type Footprint } from './footprint.ts';

/** A state that notes what the rules read of it. What they never read cannot change the odds. */
export class WatchedState extends State {
  readonly footprint: Footprint;
  /** The stage being played, or `UNWATCHED`. */
  watching = UNWATCHED;

  constructor(fixture: Fixture, footprint: Footprint) {
    super(fixture);
    this.footprint = footprint;
  }

  override square(player: Player): Square {
    return super.square(this.#watch(player));
  }

  override status(player: Player): Status {
    return super.status(this.#watch(player));
  }

  override isStanding(player: Player): boolean {
    return super.isStanding(this.#watch(player));
  }

  override hasZone(player: Player): boolean {
    return super.hasZone(this.#watch(player));
  }

  override is(player: Player, flag: Flag): boolean {
    return super.is(this.#watch(player), flag);
  }

  /** A rule that asks for all who have a skill goes on to ask which of them are on the pitch or standing. */
  override withSkill(skill: Skill): Players {
    const holders = super.withSkill(skill);
    this.footprint.addPlayers(this.watching, holders);
    return holders;
  }

  /** Unlike `withSkill`, this depends on nobody who is further off. */
  override markersWith(skill: Skill, side: Side, square: Square): Players {
    return super.withSkill(skill) && super.withSkill(skill) & this.markers(side, square);
  }

  override playerAt(square: Square): Player {
    this.footprint.addSquare(this.watching, Aspect.Occupant, square);
    return super.playerAt(square);
  }

  override isEmpty(square: Square): boolean {
    this.footprint.addSquare(this.watching, Aspect.Empty, square);
    return super.isEmpty(square);
  }

  override emptyAround(square: Square): Directions {
    this.footprint.addRing(this.watching, Aspect.Empty, square);
    return super.emptyAround(square);
  }

  override zonesAround(side: Side, square: Square): Directions {
    this.footprint.addRing(this.watching, side, square);
    return super.zonesAround(side, square);
  }

  override isMarked(side: Side, square: Square): boolean {
    this.footprint.addRing(this.watching, side, square);
    return super.isMarked(side, square);
  }

  /** In another position `players` could be another set, so everyone adjacent counts. */
  override directionsOf(players: Players, square: Square): Directions {
    this.footprint.addRing(this.watching, Aspect.Occupant, square);
    return super.directionsOf(players, square);
  }

  /** He is known by his square, so that in a position where he stands elsewhere he need not count. */
  #watch(player: Player): Player {
    const square = super.square(player);
    if (square === NOWHERE) this.footprint.addPlayers(this.watching, only(player));
    else this.footprint.addSquare(this.watching, Aspect.Occupant, square);
    return player;
  }
}
