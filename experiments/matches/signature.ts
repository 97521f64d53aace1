import { hash } from 'node:crypto';
import { COACHES } from '../../agents/coaches.ts';
import { traceOfModels } from '../../agents/neural/signature.ts';
import { ScriptedCoach } from '../../agents/script/script.ts';
import { SEARCH } from '../../agents/search/search.ts';
import type { MatchSettings } from '../../env/fixture.ts';
import { findByName } from '../../env/input/names.ts';
import { Match } from '../../env/match.ts';
import { Side } from '../../env/state/terms.ts';
import { LEAGUE, traceOfLeague } from '../league/signature.ts';
import { ENGINE, MODELS } from './batch.ts';

/** Between them, both rulesets, a small pitch and many of the skills. */
const ENGINE_MATCHES: readonly MatchSettings[] = [
  { home: 'human', away: 'orc', rules: 'standard' },
  { home: 'wood-elf', away: 'chaos-dwarf', rules: 'classic' },
  { home: 'goblin', away: 'skaven', rules: 'classic', pitch: 5 },
];
const COACH_MATCHES: readonly MatchSettings[] = [{ home: 'human', away: 'orc', rules: 'classic' }];

/** Every run begins by signing its coaches, so `search` makes one decision in so many, and its script the rest. */
const SEARCH_EVERY = 40;
const HEX_DIGITS = 16;

/** The parts of a signature that are not coaches. */
const SIGNERS: Readonly<Record<string, () => string | Promise<string>>> = {
  [ENGINE]: () => hashOfPlay('random', ENGINE_MATCHES),
  [MODELS]: () => digestOf(traceOfModels()),
  [LEAGUE]: () => digestOf(traceOfLeague(findByName('coach', 'quick', COACHES).create())),
};

/**
 * A hash of how a few seeded matches go: for `ENGINE`, of random play, and for a built-in coach's name, of its own. A
 * change of rules or of a coach's mind alters it; a speed-up must not.
 */
export function sign(part: string): string | Promise<string> {
  return Object.hasOwn(SIGNERS, part) ? SIGNERS[part]() : hashOfPlay(part, COACH_MATCHES);
}

function hashOfPlay(coachName: string, matches: readonly MatchSettings[]): string {
  const coach = findByName('coach', coachName, COACHES).create();
  const standIn = coachName === SEARCH.name ? new ScriptedCoach(SEARCH.settings) : coach;
  const trace: number[] = [];
  for (const [index, settings] of matches.entries()) {
    const match = new Match({ ...settings, seed: index + 1 });
    for (let decisions = 0; !match.over; decisions++) {
      const action = (decisions % SEARCH_EVERY === 0 ? coach : standIn).decide(match.view(match.side));
      match.apply(action, 'path');
      trace.push(action, match.state.ball);
    }
    trace.push(match.score(Side.Home), match.score(Side.Away));
  }
  return digestOf(trace.join());
}

function digestOf(trace: string): string {
  return hash('sha256', trace).slice(0, HEX_DIGITS);
}
