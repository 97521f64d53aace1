/** A live match's moves, a line each. Each is written as it is made, so that nothing is lost with the server. */
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Weighing } from '../../env/coach.ts';
import { fixtureOf } from '../../env/fixture.ts';
import { InputError } from '../../env/input/input-error.ts';
import { Narrator } from '../../env/story/narrator.ts';
import { programmeOf } from '../../env/story/programme.ts';
import type { Programme, Story } from '../../env/story/story.ts';
import type { RecordedAction } from '../matches/game.ts';
import { FILES } from '../runs/files.ts';
import type { PlayJob } from './job.ts';

const TITLE = 'Friendly';

export interface Move {
  readonly action: RecordedAction;
  readonly weighing?: Weighing;
}

/** A match, as far as its folder has it. */
export class Journal {
  readonly narrator: Narrator;
  /** Without the hands of cards, which are secret until the end. */
  readonly programme: Programme;
  /** How many moves have been made. */
  length = 0;
  readonly #path: string;
  /** The bytes of whole lines, where a kill has left part of another after them. */
  #soundBytes: number | undefined;

  constructor(folder: string, { settings, coaches }: PlayJob, seed: number) {
    const fixture = fixtureOf(settings);
    const names = coaches.map((coach) => coach?.name ?? 'a person');
    this.narrator = new Narrator(fixture, seed);
    this.programme = programmeOf(fixture, TITLE, names);
    this.#path = join(folder, FILES.moves);

    const text = existsSync(this.#path) ? readFileSync(this.#path, 'utf8') : '';
    const whole = text.slice(0, text.lastIndexOf('\n') + 1);
    if (whole !== text) this.#soundBytes = Buffer.byteLength(whole);
    try {
      for (const line of whole.split('\n').slice(0, -1)) this.#play(JSON.parse(line));
    } catch {
      throw new InputError(`${this.#path}: Line ${this.length + 1} is damaged.`);
    }
  }

  get story(): Story {
    const names = this.programme.teams.map(({ coach }) => coach);
    return this.narrator.storyAs(TITLE, names);
  }

  add(move: Move): void {
    if (this.#soundBytes !== undefined) truncateSync(this.#path, this.#soundBytes);
    this.#soundBytes = undefined;
    appendFileSync(this.#path, `${JSON.stringify(move)}\n`);
    this.#play(move);
  }

  #play({ action, weighing }: Move): void {
    if (action === 'timeout') this.narrator.timeOut();
    else this.narrator.apply(action, weighing);
    this.length++;
  }
}
