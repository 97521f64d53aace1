/** `lineups.jsonl`: how each match began, so that it can be replayed without the seasons before it. */
import { join } from 'node:path';
import { withHands, type HandsSource } from '../../env/cards/hands.ts';
import { fixtureOf } from '../../env/fixture.ts';
import { InputError } from '../../env/input/input-error.ts';
import type { PreMatch } from '../../env/league/pre-match.ts';
import { bothSides } from '../../env/league/meeting.ts';
import type { Stage } from '../../env/league/tables.ts';
import type { Match } from '../../env/match.ts';
import type { Weather } from '../../env/state/terms.ts';
import type { BySide } from '../matches/batch.ts';
import type { FoundMatch } from '../replay/find-match.ts';
import { lineFor } from '../replay/results.ts';
import { FILES } from '../runs/files.ts';
import type { LeagueMatch } from './batch.ts';
import { packTeam, unpackTeam, type PackedTeam } from './dossier.ts';
import { rulesetsOf, type LeagueJob } from './request.ts';

interface Kickoff extends Pick<LeagueMatch, 'season' | 'ruleset' | 'entrants'> {
  readonly match: number;
  readonly seed: number;
  readonly stage: Stage;
  readonly weather: Weather;
  readonly hands: HandsSource;
  readonly teams: BySide<PackedTeam>;
}

export function lineupsLine(match: LeagueMatch, { weather, hands, sides }: PreMatch): string {
  const { number, season, ruleset, entrants } = match;
  const { seed, stage } = match.occasion;
  const teams = bothSides((side) => packTeam(sides[side].team));
  const kickoff: Kickoff = {
    match: number,
    seed,
    season,
    stage,
    ruleset,
    entrants,
    weather,
    hands,
    teams,
  };
  return `${JSON.stringify(kickoff)}\n`;
}

export async function findLeagueMatch(
  folder: string,
  job: LeagueJob,
  number: number,
): Promise<Omit<FoundMatch, 'signature' | 'row'>> {
  const kickoff = await lineFor<Kickoff>(join(folder, FILES.lineups), number);
  if (!kickoff) throw new InputError(`${folder} has no line for match ${number} in ${FILES.lineups}.`);
  const { seed, season, stage, weather, hands } = kickoff;
  const contestants = bothSides((side) => job.contestants[kickoff.entrants[side]]);
  const [home, away] = kickoff.teams.map(unpackTeam);
  const terms = { rules: rulesetsOf(job)[kickoff.ruleset], pitch: job.pitch, overtime: stage !== 'regular' };
  const fixture = fixtureOf({ home, away, ...terms, league: { weather } });
  return {
    title: `Match ${number}: season ${season}${stage === 'regular' ? '' : `, ${stage}`}`,
    tie: { contestants, ...terms },
    fixture,
    seed,
    begin: (match: Match) => void match.reset(seed, withHands(fixture, hands)),
  };
}
