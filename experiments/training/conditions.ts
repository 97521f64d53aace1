/** What is played in training, as users ask for it. */
import * as z from 'zod/mini';
import { fixtureOf } from '../../env/fixture.ts';
import { pitchOf, type PitchSize } from '../../env/pitch.ts';
import { DEFAULTS, LIMITS } from '../limits.ts';
import { readRules, readTeamFile, type Source } from '../matches/contestant.ts';
import { CONDITIONS, contestantList } from '../studies/requests.ts';

export interface ConditionsRequest {
  /** Each match draws both of its teams from these. Humans by default. */
  readonly teams?: readonly Source[];
  readonly rules?: Source;
  readonly pitch?: PitchSize;
}

export interface Conditions {
  readonly teams: readonly ReturnType<typeof readTeamFile>[];
  readonly rules: ReturnType<typeof readRules>;
  readonly pitch: PitchSize;
}

export const CONDITION_FIELDS = {
  teams: z._default(contestantList(1, LIMITS.contestants), [DEFAULTS.trainingTeam]),
  rules: CONDITIONS.rules,
  pitch: CONDITIONS.pitch,
};

/** Reads the files that the fields name, and checks that each team can play. */
export function conditionsOf(asked: { teams: readonly unknown[]; rules: unknown; pitch: number }): Conditions {
  const pitch = pitchOf(asked.pitch).size;
  const rules = readRules(asked.rules);
  const teams = asked.teams.map((team) => readTeamFile(team as Source, '.'));
  for (const team of teams) fixtureOf({ home: team, away: team, rules, pitch });
  return { teams, rules, pitch };
}
