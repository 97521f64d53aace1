import type { Action } from '../../env/actions/action.ts';
import type { View } from '../../env/view.ts';
import { Note, turnStamp } from '../script/notes.ts';
import { Outlook } from '../script/outlook.ts';
import { ScriptedCoach } from '../script/script.ts';
import type { Settings } from '../script/settings.ts';
import { WEIGHTS } from '../script/weights.ts';

/** The first changes nothing. */
function changesTo({ pressure, contact, pace, cage }: Settings): Partial<Settings>[] {
  return [
    {},
    { pressure: 3 * pressure, safeties: 0, pace: 2.2 * pace, stalling: 0 },
    { pressure: 0.2 * pressure, contact: 0.2 * contact, safeties: 2, cage: 2 * cage },
    { contact: 2.5 * contact, cage: 0.5 * cage, safeties: 0 },
    { receivers: 2, safeties: 3 },
    { risk: 0.05, pace: 0.4 * pace, cage: 2 * cage, stalling: 7 },
    { risk: 0.75, pace: 1.5 * pace, pressure: 2 * pressure },
  ];
}

/** The script in several moods: ways of playing one turn, each a change to the coach's settings. */
export class Moods {
  readonly count: number;
  readonly #scripts: readonly ScriptedCoach[];
  readonly #outlooks: readonly Outlook[];

  constructor(settings: Settings) {
    const moods = changesTo(settings).map((changes) => ({ ...settings, ...changes }));
    this.count = moods.length;
    this.#scripts = moods.map((mood) => new ScriptedCoach(mood));
    this.#outlooks = moods.map((mood) => new Outlook(mood, WEIGHTS));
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
