import type { Action } from '../../env/actions/action.ts';
import type { ValueOf } from '../../env/enum.ts';
import type { View } from '../../env/view.ts';
import { Note, turnStamp } from '../script/notes.ts';
import { Outlook } from '../script/outlook.ts';
import { ScriptedCoach } from '../script/script.ts';
import type { Settings } from '../script/settings.ts';
import { WEIGHTS, type Weights } from '../script/weights.ts';

/** The notes hold these numbers, and models' columns follow them. */
// prettier-ignore
export const Mood = {
  Usual: 0, Hasty: 1, Aloof: 2, Pugnacious: 3, SpreadOut: 4, Timid: 5, Bold: 6, Deep: 7, Compact: 8, Wary: 9,
} as const;
export type Mood = ValueOf<typeof Mood>;

function changesTo({ pressure, contact, pace, cage }: Settings): Record<Mood, Partial<Settings & Weights>> {
  return {
    [Mood.Usual]: {},
    [Mood.Hasty]: { pressure: 3 * pressure, safeties: 0, pace: 2.2 * pace, stalling: 0 },
    [Mood.Aloof]: { pressure: 0.2 * pressure, contact: 0.2 * contact, safeties: 2, cage: 2 * cage },
    [Mood.Pugnacious]: { contact: 2.5 * contact, cage: 0.5 * cage, safeties: 0 },
    [Mood.SpreadOut]: { receivers: 2, safeties: 3 },
    [Mood.Timid]: { risk: 0.05, pace: 0.4 * pace, cage: 2 * cage, stalling: 7 },
    [Mood.Bold]: { risk: 0.75, pace: 1.5 * pace, pressure: 2 * pressure },
    [Mood.Deep]: { defenceGap: 4, safetyGap: 6, escortLead: 0.5, exposed: 0.7 },
    [Mood.Compact]: { defenceGap: 0.5, defenceWidth: 0.5, defencePull: 0.5, escortWidth: 0.9, crowding: 0 },
    // Quick to block, but wary of being blocked.
    [Mood.Wary]: { blocked: 0.5, followUp: -1, earlyRisk: 0.12, helper: 3, escortHelper: 4 },
  };
}

/** The script in several moods: ways of playing one turn, each a change to its settings and weights. */
export class Moods {
  readonly #scripts: readonly ScriptedCoach[];
  readonly #outlooks: readonly Outlook[];

  constructor(settings: Settings) {
    const moods = Object.values(changesTo(settings)).map((changes) => ({ ...settings, ...WEIGHTS, ...changes }));
    this.#scripts = moods.map((mood) => new ScriptedCoach(mood, mood));
    this.#outlooks = moods.map((mood) => new Outlook(mood, mood));
  }

  /** The script's answer, in the mood that the notes name. */
  decide(view: View): Action {
    return this.#scripts[moodOf(view)].decide(view);
  }

  look(view: View): Outlook {
    return this.#outlooks[moodOf(view)].look(view);
  }
}

/** A mood ends with the turn for which it was chosen. */
function moodOf({ state: s, side, notes }: View): number {
  return s.active === side && notes[Note.Turn] === turnStamp(s, side) ? notes[Note.Mood] : Mood.Usual;
}
