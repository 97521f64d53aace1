/** What a manager would buy next, if he had the gold. */
import { nigglesOf } from '../../env/league/injuries.ts';
import type { Office } from '../../env/league/manager.ts';
import { REROLL, STAFF_NAMES } from '../../env/league/market.ts';
import { isFit, vacancies } from '../../env/league/roster.ts';
import { lookUp } from '../../env/input/names.ts';
import { gainedSkills, lossesOf, unimprovedStat, type TeamPlayer } from '../../env/teams/player.ts';
import { positionOf, STATS, type Position, type Race } from '../../env/teams/races.ts';
import type { ManagerSettings, Wish } from './settings.ts';

/** A position with a limit as high as this is the race's rank and file. */
const RANK_AND_FILE = 12;
/** Lost strength counts as this many injuries. */
const STRENGTH_WEIGHT = 2;

export function isRankAndFile({ most }: Position): boolean {
  return most >= RANK_AND_FILE;
}

/** The open positions that he would take, the most wanted first. */
export function wantedPositions(
  { team, race }: Office,
  settings: ManagerSettings,
  purpose: 'hire' | 'buy' = 'buy',
): Position[] {
  const open = vacancies(team.players, race);
  const named = settings.positions.flatMap((name) => lookUp(name, open) ?? []);
  const isTaken = { regular: true, 'big guy': settings.bigGuys, star: ['buy', purpose].includes(settings.stars) };
  const rest = open.filter((position) => isTaken[position.kind] && !named.includes(position));
  return [...named, ...rest.toSorted((a, b) => b.cost - a.cost)];
}

/** Those of them that are named in the settings, or dearer than the rank and file. */
function specialists(office: Office, settings: ManagerSettings): Position[] {
  const { cost } = office.race.positions.find(isRankAndFile)!;
  return wantedPositions(office, settings).filter(
    (position) => position.cost > cost || settings.positions.some((name) => lookUp(name, [position])),
  );
}

/** The name of what would meet a wish, or nothing where it is met or cannot be. */
function itemFor(wish: Wish, office: Office, settings: ManagerSettings): string | undefined {
  const { team, race, pitch } = office;
  const nameIf = (isWanted: boolean, name: string) => (isWanted ? name : undefined);
  const hasRoom = team.players.length < settings.players;
  switch (wish) {
    case 'players':
      // A gap in the team cannot wait for savings, so he takes the best that he can afford.
      return team.players.length < pitch
        ? wantedPositions(office, settings).find(({ cost }) => cost <= team.treasury)?.name
        : undefined;
    case 'apothecary':
      return nameIf(!team.apothecary && race.mayHireApothecary, STAFF_NAMES.apothecary);
    case 'positions':
      return hasRoom ? specialists(office, settings)[0]?.name : undefined;
    case 'rerolls':
      return nameIf(team.rerolls < settings.rerolls, REROLL);
    case 'bench':
      return hasRoom ? wantedPositions(office, settings).find(isRankAndFile)?.name : undefined;
    case 'wizard':
      return nameIf(!team.wizard && race.mayHireWizard, STAFF_NAMES.wizard);
    case 'staff': {
      const lacking = (['cheerleaders', 'assistantCoaches'] as const).find((staff) => team[staff] < settings[staff]);
      return lacking && STAFF_NAMES[lacking];
    }
  }
}

/** The first wish that is not met, and what would meet it. */
export function nextWish(office: Office, settings: ManagerSettings): { wish: Wish; item: string } | undefined {
  for (const wish of settings.priorities) {
    const item = itemFor(wish, office, settings);
    if (item !== undefined) return { wish, item };
  }
  return undefined;
}

/** His lasting injuries, less his skills and increases. */
export function burdenOf(player: TeamPlayer, race: Race): number {
  if (player.injuries.length === Number(!isFit(player))) return 0;
  const position = positionOf(race, player.position);
  const net = STATS.map((stat) => lossesOf(stat, player) - (player[stat] - unimprovedStat(stat, position, player)));
  const weighted = net.reduce((sum, lost, place) => sum + lost * (STATS[place] === 'st' ? STRENGTH_WEIGHT : 1), 0);
  return weighted + nigglesOf(player) - Math.floor(gainedSkills(player).length / 2);
}
