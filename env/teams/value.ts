import { positionOf, raceOf } from './races.ts';
import type { Team } from './team.ts';

export const STAFF_PRICES = {
  assistantCoaches: 10_000,
  cheerleaders: 10_000,
  apothecary: 50_000,
  wizard: 150_000,
} as const;

export const PRICES = { fanFactor: 10_000, ...STAFF_PRICES } as const;
const PRICED = Object.keys(PRICES) as (keyof typeof PRICES)[];

const GOLD_PER_RATING_POINT = 10_000;
const SPP_PER_RATING_POINT = 5;

/** Players, re-rolls, fan factor and staff, at list price. Skills cost nothing in this edition. */
export function teamCost(team: Team): number {
  const race = raceOf(team.race);
  let cost = team.rerolls * race.rerollCost;
  for (const { position } of team.players) cost += positionOf(race, position).cost;
  for (const item of PRICED) cost += Number(team[item]) * PRICES[item];
  return cost;
}

export function teamRating(team: Team): number {
  const spp = team.players.reduce((sum, player) => sum + player.spp, 0);
  return Math.floor((teamCost(team) + team.treasury) / GOLD_PER_RATING_POINT) + Math.floor(spp / SPP_PER_RATING_POINT);
}

export function inGold(amount: number): string {
  return amount.toLocaleString('en-GB');
}
