/** The script's settings as knobs, and back. */
import { placeOfFormation } from '../../agents/script/kick-off.ts';
import { DIAL_NAMES, DIALS, TOSS_CHOICES, type CHOICES, type Settings } from '../../agents/script/settings.ts';
import type { FormationUse } from '../../env/formations/formation.ts';
import { MOST_FORMATIONS, type Lineup } from '../../env/lineup.ts';
import type { ChoiceKnob, Knob, Value } from './knob.ts';

/** A knob for every setting. Which formations there are depends on the team and the pitch. */
export function knobsFor(settings: Settings, lineup: Lineup): Knob[] {
  function formations(use: FormationUse): Omit<ChoiceKnob, 'name'> {
    const choices = lineup[use].map(({ name }) => name);
    return { start: choices[placeOfFormation(lineup[use], use, settings[use])], choices };
  }

  const others: Record<keyof typeof CHOICES, Omit<ChoiceKnob, 'name'>> = {
    toss: { start: settings.toss, choices: TOSS_CHOICES },
    attack: formations('attack'),
    defence: formations('defence'),
  };
  return [
    ...DIAL_NAMES.map((name) => {
      const { least, most, whole } = DIALS[name];
      // As a number, a switch would seldom be tried the other way, and never stop being tried.
      const isSwitch = whole && most - least === 1;
      return { name, start: settings[name], ...(isSwitch ? { choices: [least, most] } : { least, most, whole }) };
    }),
    ...Object.entries(others).map(([name, knob]) => ({ name, ...knob })),
  ];
}

/** A new formation goes to the head of its list, so the rest still serve on another pitch or for another team. */
export function settingsWith(settings: Settings, knobs: readonly Knob[], values: readonly Value[]): Settings {
  const changes = knobs.flatMap(({ name, start }, place) => {
    const [was, value] = [settings[name as keyof Settings], values[place]];
    if (value === start) return [];
    return [[name, Array.isArray(was) ? [...new Set([value, ...was])].slice(0, MOST_FORMATIONS) : value]];
  });
  return { ...settings, ...Object.fromEntries(changes) };
}
