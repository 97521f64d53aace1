import type { BothSides } from './meeting.ts';

/** With an odd count, each team has a bye. */
export function roundsPerLeg(teams: number): number {
  return teams - 1 + (teams % 2);
}

/**
 * Who meets whom in a round, counted from 0, by the circle method. In each leg every team meets every other, and the
 * next leg swaps the ends.
 */
export function pairingsIn(teams: number, round: number): BothSides<number>[] {
  const circle = roundsPerLeg(teams);
  const [leg, turn] = [Math.floor(round / circle), round % circle];
  // The team in the middle of the circle is numbered `circle`. With an odd count there is none, and that is the bye.
  return Array.from({ length: (circle + 1) / 2 }, (_, step): BothSides<number> => {
    const [one, other] = [(turn + step) % circle, step === 0 ? circle : (turn - step + circle) % circle];
    return ((step === 0 ? turn : step) + leg) % 2 === 0 ? [one, other] : [other, one];
  }).filter((pairing) => pairing.every((team) => team < teams));
}

export function hasSemiFinals(teams: number): boolean {
  return teams >= 4;
}

export function matchesPerSeason(teams: number, legs: number): number {
  return (legs * teams * (teams - 1)) / 2 + (hasSemiFinals(teams) ? 3 : 1);
}
