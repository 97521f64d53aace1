import { lookUp } from '../../env/input/names.ts';
import type { Manager, Offer, Office } from '../../env/league/manager.ts';
import { Skill } from '../../env/skills/skills.ts';
import type { TeamPlayer } from '../../env/teams/player.ts';
import { positionOf, type Position } from '../../env/teams/races.ts';
import { DEFAULT_SETTINGS, PLAYER_KINDS, type ManagerSettings, type PlayerKind } from './settings.ts';
import { burdenOf, isRankAndFile, nextWish, wantedPositions } from './wishes.ts';

function kindOf({ kind, access, skills }: Position): PlayerKind {
  if (kind !== 'regular') return 'big guy';
  if (access.includes('Passing') || skills.includes(Skill.SureHands)) return 'thrower';
  if (access.includes('Strength')) return 'bruiser';
  return access.includes('Agility') ? 'runner' : 'lineman';
}

/** The default manager, who follows lists of what he wants most. */
export class Planner implements Manager {
  readonly #settings: ManagerSettings;

  constructor(settings: ManagerSettings = DEFAULT_SETTINGS) {
    this.#settings = settings;
  }

  hire(office: Office, offers: readonly Offer[]): string | null {
    const { freebooters, reserve } = this.#settings;
    const isPlayOff = office.stage !== 'regular';
    if (freebooters === 'never') return null;
    // A play-off is worth his savings. Otherwise he spends only what he has no other use for.
    if (!isPlayOff && (freebooters === 'play-offs' || nextWish(office, this.#settings))) return null;
    const spare = office.team.treasury - reserve;
    const isAffordable = ({ name }: Position) => offers.some((offer) => offer.name === name && offer.cost <= spare);
    const wanted = wantedPositions(office, this.#settings, 'hire');
    return wanted.find((position) => !isRankAndFile(position) && isAffordable(position))?.name ?? null;
  }

  draw(_office: Office, decks: readonly string[]): string {
    return this.#settings.decks.find((deck) => decks.includes(deck)) ?? decks[0];
  }

  improve({ race }: Office, options: readonly string[], player: TeamPlayer): string {
    const { skills } = this.#settings;
    const position = positionOf(race, player.position);
    const forPosition = Object.keys(skills).filter((key) => lookUp(key, [position]));
    const lists = [...forPosition, kindOf(position), ...PLAYER_KINDS];
    return lists.flatMap((key) => skills[key]).find((gain) => options.includes(gain)) ?? options[0];
  }

  dismiss({ team, race, pitch }: Office, players: readonly TeamPlayer[]): number | null {
    const isReplaceable = ({ position }: TeamPlayer) =>
      players.length > pitch && positionOf(race, position).cost <= team.treasury;
    const isBurden = (player: TeamPlayer) => burdenOf(player, race) >= this.#settings.dismissAt;
    return players.find((player) => isBurden(player) && isReplaceable(player))?.number ?? null;
  }

  buy(office: Office, offers: readonly Offer[]): string | null {
    const next = nextWish(office, this.#settings);
    const offer = offers.find(({ name }) => name === next?.item);
    if (!offer) return null;
    const isUrgent = next?.wish === 'players' || next?.wish === 'apothecary';
    return isUrgent || office.team.treasury - offer.cost >= this.#settings.reserve ? offer.name : null;
  }
}
