/** Freebooters, dismissals and purchases. */
import type { TeamPlayer } from '../teams/player.ts';
import { raceOf, positionOf, type Race } from '../teams/races.ts';
import { MOST_FOLLOWERS, MOST_REROLLS, type Team } from '../teams/team.ts';
import { chosen, type Desk, type Offer } from './manager.ts';
import { cheapestFor, joinedBy, recruit, vacancies, withPlayers } from './roster.ts';
import type { LeagueTables } from './tables.ts';

/** What was paid for. A player has the number that he was given. */
export interface Purchase extends Offer {
  readonly number?: number;
}

export const REROLL = 'Re-roll';
export const STAFF_NAMES = {
  apothecary: 'Apothecary',
  wizard: 'Wizard',
  assistantCoaches: 'Assistant coach',
  cheerleaders: 'Cheerleader',
} as const;

/** All that is for sale but players: its price, whether the team may have one more, and the team with it. */
interface Ware extends Offer {
  readonly isOpen: boolean;
  readonly change: Partial<Team>;
}

function percentOf(cost: number, percent: number): number {
  return Math.round((cost * percent) / 100);
}

function waresFor(team: Team, race: Race, { prices }: LeagueTables): Ware[] {
  const one = (staff: 'apothecary' | 'wizard', isAllowed: boolean): Ware => ({
    name: STAFF_NAMES[staff],
    cost: prices[staff],
    isOpen: isAllowed && !team[staff],
    change: { [staff]: true },
  });
  const another = (staff: 'assistantCoaches' | 'cheerleaders'): Ware => ({
    name: STAFF_NAMES[staff],
    cost: prices[staff],
    isOpen: team[staff] < MOST_FOLLOWERS,
    change: { [staff]: team[staff] + 1 },
  });
  return [
    {
      name: REROLL,
      cost: percentOf(race.rerollCost, prices.rerollPercent),
      isOpen: team.rerolls < MOST_REROLLS,
      change: { rerolls: team.rerolls + 1 },
    },
    one('apothecary', race.mayHireApothecary),
    one('wizard', race.mayHireWizard),
    another('assistantCoaches'),
    another('cheerleaders'),
  ].filter(({ isOpen }) => isOpen);
}

/** All that the team may buy, whether or not it has the gold. */
function forSale(team: Team, race: Race, tables: LeagueTables): Offer[] {
  return [...vacancies(team.players, race), ...waresFor(team, race, tables)].map(({ name, cost }) => ({ name, cost }));
}

function withRecruit(team: Team, { name, cost }: Offer, remark?: string): [Team, Purchase] {
  const player = recruit(positionOf(raceOf(team.race), name), team.players, remark);
  return [
    { ...team, treasury: team.treasury - cost, players: joinedBy(team.players, player) },
    { name, cost, number: player.number },
  ];
}

/** Asks the manager again and again, until he wants nothing more or can afford nothing. */
function shop(
  start: Team,
  desk: Desk,
  choice: 'hire' | 'buy',
  offersTo: (team: Team) => Offer[],
  take: (team: Team, offer: Offer) => [Team, Purchase],
): { team: Team; purchases: Purchase[] } {
  let team = start;
  const purchases: Purchase[] = [];
  for (;;) {
    const { treasury } = team;
    const offers = offersTo(team).filter(({ cost }) => cost <= treasury);
    const answer = offers.length > 0 ? (desk.manager[choice](desk.officeOf(team), offers) ?? null) : null;
    if (answer === null) return { team, purchases };
    const [next, purchase] = take(team, chosen(desk, choice, answer, offers));
    team = next;
    purchases.push(purchase);
  }
}

/** The team with players for one match among its own. */
export function hireFreebooters(
  team: Team,
  desk: Desk,
  { prices }: LeagueTables,
): { team: Team; purchases: Purchase[] } {
  const race = raceOf(team.race);
  const offersTo = ({ players }: Team) =>
    vacancies(players, race).map(({ name, cost }) => ({ name, cost: percentOf(cost, prices.freebooterPercent) }));
  return shop(team, desk, 'hire', offersTo, (hiring, offer) => withRecruit(hiring, offer, 'freebooter'));
}

export function dismissPlayers(start: Team, desk: Desk): { team: Team; dismissed: TeamPlayer[] } {
  let team = start;
  const dismissed: TeamPlayer[] = [];
  while (team.players.length > 0) {
    const answer = desk.manager.dismiss(desk.officeOf(team), [...team.players]) ?? null;
    if (answer === null) break;
    const options = team.players.map((player) => ({ name: String(player.number), player }));
    const { player } = chosen(desk, 'dismiss', answer, options);
    const kept = team.players.filter((other) => other !== player);
    team = withPlayers(team, kept);
    dismissed.push(player);
  }
  return { team, dismissed };
}

export function makePurchases(start: Team, desk: Desk, tables: LeagueTables): { team: Team; purchases: Purchase[] } {
  const race = raceOf(start.race);
  function take(team: Team, offer: Offer): [Team, Purchase] {
    const ware = waresFor(team, race, tables).find(({ name }) => name === offer.name);
    return ware ? [{ ...team, ...ware.change, treasury: team.treasury - ware.cost }, offer] : withRecruit(team, offer);
  }
  const { team, purchases } = shop(start, desk, 'buy', (buying) => forSale(buying, race, tables), take);
  if (team.players.length > 0) return { team, purchases };

  // A team with nobody is no team, and no file could hold it.
  const [refounded, gift] = withRecruit(team, { name: cheapestFor([], race).name, cost: 0 });
  return { team: refounded, purchases: [...purchases, gift] };
}
