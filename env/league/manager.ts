import { InputError, quoted } from '../input/input-error.ts';
import { lookUp } from '../input/names.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import type { TeamPlayer } from '../teams/player.ts';
import type { Race } from '../teams/races.ts';
import type { Team } from '../teams/team.ts';
import type { Stage } from './tables.ts';

/** What a manager knows as he chooses. */
export interface Office {
  /** His own, as it stands after his last choice. Before a match, its players include the freebooters hired so far. */
  readonly team: Team;
  readonly race: Race;
  /** The other team in the match, as it arrived. */
  readonly opponent: Team;
  readonly stage: Stage;
  readonly rules: Ruleset;
  /** Players a side. */
  readonly pitch: number;
  /** A whole number below `count`. It follows from the match's seed, and says nothing of the dice. */
  random(this: void, count: number): number;
}

/** Something for sale: a position, `Re-roll`, `Apothecary`, `Wizard`, `Assistant coach` or `Cheerleader`. */
export interface Offer {
  readonly name: string;
  readonly cost: number;
}

/**
 * Makes a team's choices between matches. Each is one of the options given, which are all legal and affordable. Those
 * that may be null are asked again until they are. One manager serves many teams on many threads, so he remembers nothing.
 */
export interface Manager {
  /** Before a match: the name of a position to hire for it. */
  hire(office: Office, offers: readonly Offer[]): string | null;
  /** The deck for the next Special Play card. `hand` names the cards drawn so far. */
  draw(office: Office, decks: readonly string[], hand: readonly string[]): string;
  /** After a Star Player roll: a skill, or an increase such as `+1 ST`. */
  improve(office: Office, options: readonly string[], player: TeamPlayer): string;
  /** After a match: the number of a player to dismiss. */
  dismiss(office: Office, players: readonly TeamPlayer[]): number | null;
  /** Then the name of something to buy. */
  buy(office: Office, offers: readonly Offer[]): string | null;
}

export const MANAGER_CHOICES = ['hire', 'draw', 'improve', 'dismiss', 'buy'] as const satisfies (keyof Manager)[];

/** A manager has answered with something that he was not offered, or has failed to answer. */
export class ManagerFault extends InputError {
  readonly manager: Manager;

  constructor(manager: Manager, message: string) {
    super(message);
    this.manager = manager;
  }
}

/** A manager, and his office for whatever the team has become. */
export interface Desk {
  readonly manager: Manager;
  officeOf(team: Team): Office;
}

/** The option that a manager's answer names. */
export function chosen<Option extends { readonly name: string }>(
  { manager }: Desk,
  choice: keyof Manager,
  answer: unknown,
  options: readonly Option[],
): Option {
  const found = typeof answer === 'string' || typeof answer === 'number' ? lookUp(String(answer), options) : undefined;
  if (found) return found;
  const given = answer instanceof Promise ? 'a promise' : quoted(answer);
  const names = options.map(({ name }) => name).join(', ');
  throw new ManagerFault(manager, `The manager's ${choice} returned ${given}, but the options were ${names}.`);
}

/** The same, for options that are bare names. */
export function chosenName(desk: Desk, choice: keyof Manager, answer: unknown, names: readonly string[]): string {
  const options = names.map((name) => ({ name }));
  return chosen(desk, choice, answer, options).name;
}
