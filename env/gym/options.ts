import type { ActionMode } from '../actions/action.ts';
import { withHands, type HandsSource } from '../cards/hands.ts';
import type { Coach } from '../coach.ts';
import { fixtureOf, MATCH_SETTINGS, type Fixture, type MatchSettings } from '../fixture.ts';
import { checkKeys } from '../input/check-keys.ts';
import { InputError, quoted } from '../input/input-error.ts';
import type { Opening } from '../match.ts';
import { beginMatch } from '../rules/halves.ts';
import { scenarioOf, type ScenarioSource } from '../scenarios/scenario.ts';
import { Side, SIDE_NAMES } from '../state/terms.ts';
import { shapingOf, type Shaping } from './shaping.ts';

/** Both teams are `human` by default. */
export interface GymOptions<Opponent = Coach> extends Partial<MatchSettings> {
  /** `square` by default. */
  readonly actions?: ActionMode;
  /** With an opponent, the caller plays one side. Without, he plays both. */
  readonly opponent?: Opponent;
  /** The caller's side against an opponent: `home` by default. */
  readonly side?: (typeof SIDE_NAMES)[number];
  /** Off by default. */
  readonly shaping?: boolean | Partial<Shaping>;
  /** Truncates an episode after this many steps. */
  readonly maxSteps?: number;
  /** Where every episode starts, unless `reset` is given another. */
  readonly scenario?: ScenarioSource;
  /** The cards for every episode of a league match. Without them, each episode deals its own. */
  readonly hands?: HandsSource;
}

export const GYM_OPTIONS = [
  ...MATCH_SETTINGS,
  'actions',
  'opponent',
  'side',
  'shaping',
  'maxSteps',
  'scenario',
  'hands',
] as const;

/** The options, checked and with their defaults. */
export interface GymSettings {
  readonly fixture: Fixture;
  readonly mode: ActionMode;
  readonly opponent: Coach | undefined;
  readonly side: Side;
  readonly shaping: Shaping | undefined;
  readonly maxSteps: number;
  readonly opening: Opening;
}

function checkChoice<Choice extends string>(name: string, value: Choice, choices: readonly Choice[]): Choice {
  if (choices.includes(value)) return value;
  throw new InputError(`${name} must be ${choices.map(quoted).join(' or ')}, not ${quoted(value)}.`);
}

export function openingOf(scenario: ScenarioSource, { rules, pitch, league }: Fixture): Opening {
  if (league) throw new InputError('A scenario has no teams to bring cards or staff, so it cannot be a league match.');
  return scenarioOf(scenario, { rules, pitch: pitch.size });
}

function usualOpening({ scenario, hands }: GymOptions, fixture: Fixture): Opening {
  const wholeMatch = hands === undefined ? { fixture, begin: beginMatch } : withHands(fixture, hands);
  return scenario === undefined ? wholeMatch : openingOf(scenario, fixture);
}

export function gymSettingsOf(options: GymOptions): GymSettings {
  checkKeys('Env', options, GYM_OPTIONS);
  const { home = 'human', away = 'human', actions = 'square', opponent, side, maxSteps = Infinity } = options;
  if (opponent !== undefined && typeof opponent?.decide !== 'function') {
    throw new InputError(`opponent must be a coach's name or an object with decide(view), not ${quoted(opponent)}.`);
  }
  if (side !== undefined && opponent === undefined) {
    throw new InputError('side needs an opponent. Without one, you play both sides.');
  }
  if (maxSteps !== Infinity && !(Number.isInteger(maxSteps) && maxSteps > 0)) {
    throw new InputError(`maxSteps must be a whole number above 0, not ${quoted(maxSteps)}.`);
  }
  const fixture = fixtureOf({ ...options, home, away });
  return {
    fixture,
    mode: checkChoice('actions', actions, ['square', 'path']),
    opponent,
    side: checkChoice('side', side ?? 'home', SIDE_NAMES) === 'home' ? Side.Home : Side.Away,
    shaping: shapingOf(options.shaping),
    maxSteps,
    opening: usualOpening(options, fixture),
  };
}
