import { hash } from 'node:crypto';
import { COACHES } from '../../agents/coaches.ts';
import type { MatchSettings } from '../../env/fixture.ts';
import { findByName } from '../../env/input/names.ts';
import { Match } from '../../env/match.ts';
import { Side } from '../../env/state/terms.ts';
import { ENGINE } from './batch.ts';

/** Between them, both rulesets, a small pitch and many of the skills. */
const ENGINE_MATCHES: readonly MatchSettings[] = [
  { home: 'human', away: 'orc', rules: 'standard' },
  { home: 'wood-elf', away: 'chaos-dwarf', rules: 'classic' },
  { home: 'goblin', away: 'skaven', rules: 'classic', pitch: 5 },
];
const COACH_MATCHES: readonly MatchSettings[] = [{ home: 'human', away: 'orc', rules: 'classic' }];

/** Every run begins by signing its coaches, so one that thinks for long is stopped early. */
const MOST_DECISIONS: Readonly<Record<string, number>> = { search: 20 };
const HEX_DIGITS = 16;

/**
 * A hash of how a few seeded matches go: for `ENGINE`, of random play, and for a built-in coach's name, of its own. A
 * change of rules or of a coach's mind alters it; a speed-up must not.
 */
export function sign(part: string): string {
  return part === ENGINE ? hashOfPlay('random', ENGINE_MATCHES) : hashOfPlay(part, COACH_MATCHES);
}

function hashOfPlay(coachName: string, matches: readonly MatchSettings[]): string {
  const coach = findByName('coach', coachName, COACHES).create();
  const mostDecisions = MOST_DECISIONS[coachName] ?? Infinity;
  const trace: number[] = [];
  for (const [index, settings] of matches.entries()) {
    const match = new Match({ ...settings, seed: index + 1 });
    for (let decisions = 0; !match.over && decisions < mostDecisions; decisions++) {
      const action = coach.decide(match.view(match.side));
      match.apply(action, 'path');
      trace.push(action, match.state.ball);
    }
    trace.push(match.score(Side.Home), match.score(Side.Away));
  }
  return hash('sha256', trace.join()).slice(0, HEX_DIGITS);
}
