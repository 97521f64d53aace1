import type { MatchSettings } from '../../env/fixture.ts';
import type { PitchSize } from '../../env/pitch.ts';
import type { BySide } from '../matches/batch.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import { partsOf, readContestant, readRules, readTeamFile, type NamedFile } from '../matches/contestant.ts';
import type { Job } from '../runs/folder.ts';

/** In place of a coach's name, as in `me@orc`. */
const PERSON = /^(me|human)$/i;

export interface PlayRequest {
  /** Each is `[COACH@]TEAM`. */
  readonly contestants: BySide<string>;
  readonly rules: string;
  readonly pitch: PitchSize;
  readonly overtime?: boolean;
  readonly league?: boolean;
}

export interface PlayJob extends Job {
  readonly command: 'play';
  /** Null for a person. */
  readonly coaches: BySide<CoachSpec | null>;
  readonly settings: MatchSettings;
}

interface Seat {
  readonly coach: CoachSpec | null;
  readonly team: NamedFile;
}

function seatOf(text: string, isPersonByDefault: boolean): Seat {
  const { coach, team } = partsOf(text, '.');
  const isPerson = coach === undefined ? isPersonByDefault : PERSON.test(coach);
  return isPerson ? { coach: null, team: readTeamFile(team, '.') } : readContestant(text);
}

/** A person coaches the first team that names no coach, unless home names him already. */
export function playJob({ contestants, rules, pitch, overtime = false, league = false }: PlayRequest): PlayJob {
  const home = seatOf(contestants[0], true);
  const away = seatOf(contestants[1], home.coach !== null);
  const terms = { rules: readRules(rules), pitch, overtime, league, freeSetUp: true };
  const settings = { home: home.team, away: away.team, ...terms };
  return { command: 'play', record: true, coaches: [home.coach, away.coach], settings };
}
