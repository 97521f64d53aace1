import { MANAGERS } from '../../agents/managers/managers.ts';
import type { Coach } from '../../env/coach.ts';
import { League } from '../../env/league/league.ts';
import { Match } from '../../env/match.ts';

/** The part of a signature that covers the league's rules, the built-in managers, and the script's play of cards. */
export const LEAGUE = 'league';

const MATCHES = 8;

/** All that a short league on a small pitch leaves behind. */
export function traceOfLeague(coach: Coach): string {
  const managers = MANAGERS.map(({ manager }) => manager);
  const league = new League({ teams: ['skaven', 'undead'], managers, pitch: 3, rules: 'classic', seed: 1 });
  const trace = Array.from({ length: MATCHES }, () => {
    const match = new Match(league.preMatch().options);
    while (!match.over) match.apply(coach.decide(match.view(match.side)), 'path');
    return league.postMatch(match);
  });
  return JSON.stringify(trace);
}
