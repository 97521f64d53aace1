import type { Action } from '../../env/actions/action.ts';
import type { View } from '../../env/view.ts';
import { Note, turnStamp } from '../script/notes.ts';
import { Outlook } from '../script/outlook.ts';
import { ScriptedCoach } from '../script/script.ts';
import type { Settings } from '../script/settings.ts';
import { WEIGHTS, type Weights } from '../script/weights.ts';

function changesTo({ pressure, contact, pace, cage }: Settings): Partial<Settings & Weights>[] {
  return [
    // As usual, which must come first.
    {},
    // Hasty, aloof and pugnacious.
    { pressure: 3 * pressure, safeties: 0, pace: 2.2 * pace, stalling: 0 },
    { pressure: 0.2 * pressure, contact: 0.2 * contact, safeties: 2, cage: 2 * cage },
    { contact: 2.5 * contact, cage: 0.5 * cage, safeties: 0 },
    // Spread out, timid and bold.
    { receivers: 2, safeties: 3 },
    { risk: 0.05, pace: 0.4 * pace, cage: 2 * cage, stalling: 7 },
    { risk: 0.75, pace: 1.5 * pace, pressure: 2 * pressure },
    // Deep, compact, and quick to block but wary of being blocked.
    { defenceGap: 4, safetyGap: 6, escortLead: 0.5, exposed: 0.7 },
    { defenceGap: 0.5, defenceWidth: 0.5, defencePull: 0.5, escortWidth: 0.9, crowding: 0 },
    { blocked: 0.5, followUp: -1, earlyRisk: 0.12, helper: 3, escortHelper: 4 },
  ];
}

/** The script in several moods: ways of playing one turn, each a change to its settings and weights. */
export class Moods {
  readonly count: number;
  readonly #scripts: readonly ScriptedCoach[];
  readonly #outlooks: readonly Outlook[];

  constructor(settings: Settings) {
    const moods = changesTo(settings).map((changes) => ({ ...settings, ...WEIGHTS, ...changes }));
    this.count = moods.length;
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
  return s.active === side && notes[Note.Turn] === turnStamp(s, side) ? notes[Note.Mood] : 0;
}
