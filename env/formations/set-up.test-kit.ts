import type { Deployment } from '../lineup.ts';
import type { Pitch } from '../pitch.ts';

/** What is wrong with the set-up that `deployment` makes of the `available` slots, by the rules alone. */
export function setUpFaults(deployment: Deployment, pitch: Pitch, available: readonly number[]): string[] {
  const slots = new Uint8Array(pitch.size).fill(255);
  const count = deployment.assign(
    available.reduce((mask, slot) => mask | (1 << slot), 0),
    slots,
  );
  const players = [...slots.subarray(0, count)];
  const places = deployment.places.slice(0, count);
  const top = places.filter(({ y }) => y < pitch.wideZoneRows);
  const bottom = places.filter(({ y }) => y >= pitch.height - pitch.wideZoneRows);
  const line = places.filter((place) => place.depth === 0 && !top.includes(place) && !bottom.includes(place));
  const faults = {
    'too few or too many': count !== Math.min(available.length, deployment.places.length) || count > pitch.size,
    'an absent player': players.some((slot) => !available.includes(slot)),
    'a player twice': new Set(players).size < count,
    'a square twice': new Set(places.map(({ depth, y }) => `${depth},${y}`)).size < count,
    'outside the half': places.some(
      ({ depth, y }) => depth < 0 || depth >= pitch.width / 2 || y < 0 || y >= pitch.height,
    ),
    'a crowded wide zone': Math.max(top.length, bottom.length) > pitch.mostInWideZone,
    'a short line': line.length < Math.min(count, pitch.fewestOnLine),
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? [`${deployment.name}: ${fault}`] : []));
}
