/**
 * Says what a roll's modifier is made of, with no rule written a second time. It asks the rules' own function again and
 * again, with one more thing taken out of the position each time, and credits that thing with the difference.
 */
import { SKILLS, type Skill } from '../skills/skills.ts';
import type { Square } from '../square.ts';
import { State, type StateView } from '../state/state.ts';
import { Weather, type Player, type Players, type Side } from '../state/terms.ts';
import { signed, WEATHER_LABELS } from './words.ts';

/** A copy of a position, from which skills and tackle zones can be taken. */
class Probe extends State {
  readonly ignored = new Set<Skill>();
  ignoresZones = false;

  override has(player: Player, skill: Skill): boolean {
    return !this.ignored.has(skill) && super.has(player, skill);
  }

  override withSkill(skill: Skill): Players {
    return this.ignored.has(skill) ? 0 : super.withSkill(skill);
  }

  override zonesOn(side: Side, square: Square): number {
    return this.ignoresZones ? 0 : super.zonesOn(side, square);
  }
}

/** Such as `+1 dodge` and `−2 tackle zones`. `own` names what is left when all else is taken away. */
export function explainModifier(s: StateView, modifierIn: (s: StateView) => number, own: string): string[] {
  const probe = new Probe(s.fixture);
  const consulted = new Set<Skill>();
  probe.copyFrom(s);
  probe.listener = { skillUsed: (_, skill) => consulted.add(skill), kickOffEvent() {} };

  const reasons: string[] = [];
  let left = modifierIn(probe);
  function credit(cause: (share: number) => string, rest = modifierIn(probe)): void {
    if (left !== rest) reasons.unshift(`${signed(left - rest)} ${cause(left - rest)}`);
    left = rest;
  }

  for (const skill of consulted) {
    probe.ignored.add(skill);
    credit(() => SKILLS[skill].name);
  }
  probe.weather = Weather.Nice;
  credit(() => WEATHER_LABELS[s.weather].toLowerCase());
  probe.ignoresZones = true;
  credit((share) => (share === -1 ? 'tackle zone' : 'tackle zones'));
  credit(() => own, 0);
  return reasons;
}
