import type { MatchSettings } from '../fixture.ts';
import type { PitchSize } from '../pitch.ts';
import { SKILLS } from '../skills/skills.ts';
import { RACES } from '../teams/races.ts';
import type { TeamSource } from '../teams/team.ts';
import type { Random } from './random.ts';

const PITCHES: readonly PitchSize[] = [1, 3, 5, 7, 11, 11, 11, 11];
const MOST_EXTRA_SKILLS = 4;
/** In 10,000s. */
const MOST_TREASURY = 25;
const MOST_BONUS_CARDS = 4;

function listOf<Item>(length: number, item: () => Item): Item[] {
  return Array.from({ length }, item);
}

/** Any of a race's positions in any number, with no regard to budget. One team in eight turns up with 0, 1 or 2. */
function randomTeam(random: Random): TeamSource {
  const race = random.pick(RACES);
  const regulars = race.positions.filter(({ kind }) => kind === 'regular');
  const size = random.oneIn(8) ? random.below(3) : 11 + random.below(6);
  const someSkills = (): string[] => listOf(random.below(MOST_EXTRA_SKILLS + 1), () => random.pick(SKILLS).name);
  // Skills that a whole team shares meet the other team's far more often.
  const shared = random.oneIn(2) ? someSkills() : [];
  const players = listOf(Math.max(1, size), () => ({
    position: random.pick(random.oneIn(3) ? race.positions : regulars).name,
    skills: [...shared, ...someSkills()],
    ...(size === 0 && { injuries: ['M'] }),
  }));
  const staff = { apothecary: random.oneIn(2), wizard: random.oneIn(2), cheerleaders: random.below(2) };
  const treasury = random.below(MOST_TREASURY) * 10_000;
  return { race: race.name, rerolls: random.below(5), fanFactor: random.below(4), ...staff, treasury, players };
}

/** Plain JSON, which `new Match` takes. */
export function randomSettings(random: Random): MatchSettings {
  const base = random.pick(['standard', 'classic']);
  const variant = { extends: base, kickAfterTouchdown: 'swap', fouls: random.oneIn(2), handOffs: random.oneIn(2) };
  return {
    home: randomTeam(random),
    away: randomTeam(random),
    rules: random.oneIn(10) ? variant : base,
    pitch: random.pick(PITCHES),
    overtime: random.oneIn(8),
    freeSetUp: random.oneIn(4),
    league: random.oneIn(2) && { bonusCards: [random.below(MOST_BONUS_CARDS + 1), random.below(MOST_BONUS_CARDS + 1)] },
  };
}
