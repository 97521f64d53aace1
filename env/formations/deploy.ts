import { countBits } from '../bits.ts';
import type { Deployment, LineupPlayer } from '../lineup.ts';
import { pitchOf } from '../pitch.ts';
import { depthOf, type Formation } from './formation.ts';
import { rankFor } from './roles.ts';

/** A place's turn to choose: if it is still empty, it takes the first of `candidates` who is free. */
interface Claim {
  readonly place: number;
  readonly candidates: readonly number[];
}

/** The most particular slots choose first, so that none takes a player whom a later one asks for. */
function claimsOf({ slots }: Formation, players: readonly LineupPlayer[]): Claim[] {
  const rankings = new Map<string, number[]>();
  const [byNumber, byPosition, particular, indifferent]: Claim[][] = [[], [], [], []];
  slots.forEach(({ role, number, position }, place) => {
    const candidates = rankings.getOrInsertComputed(role, () => rankFor(role, players));
    if (number !== undefined) {
      byNumber.push({ place, candidates: candidates.filter((slot) => players[slot].number === number) });
    }
    if (position !== undefined) {
      byPosition.push({ place, candidates: candidates.filter((slot) => players[slot].position === position) });
    }
    (role === 'any' ? indifferent : particular).push({ place, candidates });
  });
  return byNumber.concat(byPosition, particular, indifferent);
}

const placesOf = new WeakMap<Formation, Deployment['places']>();

function placesIn(formation: Formation): Deployment['places'] {
  const pitch = pitchOf(formation.pitch);
  return formation.slots.map((slot) => ({ depth: depthOf(pitch, slot), y: slot.at[1] }));
}

class FittedFormation implements Deployment {
  readonly name: string;
  readonly own: boolean;
  readonly places: Deployment['places'];
  readonly #findClaims: () => Claim[];
  /** Found at the first set-up, since a league has new line-ups for each match and most formations go unused. */
  #claims: readonly Claim[] | undefined = undefined;
  readonly #everyone: number;

  constructor(formation: Formation, players: readonly LineupPlayer[], own: boolean) {
    this.name = formation.name;
    this.own = own;
    this.places = placesOf.getOrInsertComputed(formation, placesIn);
    this.#findClaims = () => claimsOf(formation, players);
    this.#everyone = (1 << players.length) - 1;
  }

  assign(available: number, slots: Uint8Array): number {
    let free = available & this.#everyone;
    const count = Math.min(countBits(free), this.places.length);
    let empty = (1 << count) - 1;
    this.#claims ??= this.#findClaims();
    for (const { place, candidates } of this.#claims) {
      if ((empty & (1 << place)) === 0) continue;
      for (const slot of candidates) {
        if ((free & (1 << slot)) === 0) continue;
        slots[place] = slot;
        free ^= 1 << slot;
        empty ^= 1 << place;
        break;
      }
    }
    return count;
  }
}

/** Works out once who is best for each slot, so that a set-up only has to skip those who are missing. */
export function deploy(formation: Formation, players: readonly LineupPlayer[], own: boolean): Deployment {
  return new FittedFormation(formation, players, own);
}
