/**
 * Tells a match as it is played. It rolls the match's dice itself and compares the position from frame to frame, so the
 * rules record nothing, and a match with no narrator pays nothing.
 */
import type { Action } from '../actions/action.ts';
import type { Card } from '../cards/cards.ts';
import type { Weighing } from '../coach.ts';
import { Roll, type Cuts, type Dice } from '../dice/dice.ts';
import { SeededDice } from '../dice/seeded.ts';
import type { Fixture } from '../fixture.ts';
import type { Spell } from '../league-match/terms.ts';
import { Match } from '../match.ts';
import { SKILLS, type Skill } from '../skills/skills.ts';
import { NOWHERE, squareInWords, type Square } from '../square.ts';
import { State, type Listener, type Matter } from '../state/state.ts';
import { Ball, NOBODY, SIDES, type Player, type Side } from '../state/terms.ts';
import { changeLines, hasStepped } from './change-lines.ts';
import { choiceInWords, thoughtOf } from './choices.ts';
import { cardLine, fateLine, spellLine, staffLine } from './league-lines.ts';
import { programmeOf } from './programme.ts';
import { rollLine, type Thrown } from './roll-lines.ts';
import { changeBetween, sceneOf, type Change } from './scene.ts';
import type { Line, Moment, Story, Thought } from './story.ts';
import { ANNOUNCED, CHOICES, THROWN_APART, UNTOLD } from './told.ts';
import { counted, team, who, words } from './words.ts';

export class Narrator implements Dice, Listener {
  /** Play it only through `apply` and `timeOut`. */
  readonly match: Match;
  readonly moments: Moment[] = [];
  readonly #dice: SeededDice;
  readonly #dealt: readonly (readonly Card[])[];
  /** The position as it was last told. */
  readonly #told: State;
  /** The skills that have been announced since the last roll: the rules may ask about one several times. */
  readonly #announced = new Set<string>();
  #rolling: Pick<Thrown, 'player' | 'figure' | 'about'> = { player: NOBODY, figure: 0 };
  #thrown: Thrown | undefined;
  #thought: Thought | undefined;
  #walk: { player: Player; squares: number; to: Square } | undefined;
  #onTarget = false;
  #undaunted = false;

  /** `begin` resets the match, which must have this seed. */
  constructor(fixture: Fixture, seed: number, begin = (match: Match): unknown => match.reset(seed)) {
    this.#dice = new SeededDice(seed);
    this.#told = new State(fixture);
    this.match = new Match(fixture, seed).rig({ dice: this, listener: this });
    begin(this.match);
    this.#dealt = SIDES.map((side) => this.match.hand(side));
    this.#catchUp();
  }

  /** All that has been told so far, and both hands of cards. `coaches` are their names, by side. */
  storyAs(title: string, coaches: readonly string[]): Story {
    this.endWalk();
    return { ...programmeOf(this.match.fixture, title, coaches, this.#dealt), moments: this.moments };
  }

  /** Throws `IllegalActionError`, and tells nothing, unless the action is one of `match.legalActions('path')`. */
  apply(action: Action, weighing?: Weighing): void {
    const { state: s, side, decision } = this.match;
    if (this.match.legalActions('path').includes(action)) {
      if (weighing) this.#thought = thoughtOf(this.match, weighing);
      if (decision in CHOICES)
        this.#tell({ words: words`${team(side)} ${CHOICES[decision]!} ${choiceInWords(s, action)}` });
    }
    this.match.apply(action, 'path');
    this.#catchUp();
  }

  timeOut(): void {
    const { active, turnOver } = this.match.state;
    if (!turnOver) this.say({ words: words`${team(active)} runs out of time`, kind: 'turnover', side: active });
    this.match.timeOut();
    this.#catchUp();
  }

  /** Adds a line, after all that has happened so far. */
  say(line: Line): void {
    this.#catchUp();
    this.#tell(line);
  }

  /** Tells the steps that have been held back in case more follow. */
  endWalk(): void {
    if (!this.#walk) return;
    const { player, squares, to } = this.#walk;
    this.#walk = undefined;
    this.#tell({ words: words`${who(player)} moves ${counted(squares, 'square')} to ${squareInWords(to)}` });
  }

  roll(purpose: Roll, count: number, sides: number, cuts: Cuts): number {
    const faces = Array.from({ length: count }, () => this.#dice.roll(purpose, 1, sides));
    if (this.#thrown?.purpose === purpose && THROWN_APART.has(purpose)) {
      this.#thrown.faces.push(...faces);
    } else if (!UNTOLD.has(purpose)) {
      this.#catchUp();
      this.#announced.clear();
      this.#thrown = { purpose, faces, cuts, ...this.#rolling, onTarget: this.#onTarget, undaunted: this.#undaunted };
      this.#rolling = { player: this.#rolling.player, figure: 0 };
    }
    return faces.reduce((sum, face) => sum + face);
  }

  rollsFor(player: Player, figure = 0): void {
    this.#catchUp();
    this.#rolling = { player, figure };
  }

  rollsAbout(matter: Matter, side: Side, support: number): void {
    this.#catchUp();
    this.#rolling = { player: NOBODY, figure: support, about: { matter, side } };
  }

  skillUsed(player: Player, skill: Skill): void {
    // A skill that calls for a roll says whose it is.
    this.#rolling = { player, figure: 0 };
    const key = `${player} ${skill}`;
    if (!ANNOUNCED.has(skill) || this.#announced.has(key)) return;
    this.#announced.add(key);
    this.say({ words: words`${who(player)} uses ${SKILLS[skill].name}` });
  }

  cardPlayed(side: Side, card: Card): void {
    this.say(cardLine(side, card));
  }

  spellCast(side: Side, spell: Spell): void {
    this.say(spellLine(side, spell));
  }

  staffUsed(side: Side, staff: 'apothecary' | 'necromancer', player: Player): void {
    this.say(staffLine(side, staff, player));
  }

  casualty(player: Player): void {
    this.say(fateLine(this.match.state, player));
  }

  /** The roll for it says which it is. */
  kickOffEvent(): void {}

  nextFrame(): void {
    this.#catchUp();
  }

  /** Tells the last roll, and all that has changed since the position was last told. */
  #catchUp(): void {
    const [told, s] = [this.#told, this.match.state];
    if (this.moments.length === 0) {
      told.copyFrom(s);
      this.moments.push({ change: sceneOf(s) });
    }
    const change = changeBetween(told, s);
    const lines = [...changeLines(told, s, Object.keys(change?.figures ?? {}).map(Number))];
    if (this.#thrown) lines.unshift(this.#lineFor(this.#thrown));
    this.#thrown = undefined;
    if (s.actor !== told.actor) this.endWalk();
    if (hasStepped(told, s)) {
      const squares = (this.#walk?.squares ?? 0) + s.squaresUsed - told.squaresUsed;
      this.#add({ change });
      this.#walk = { player: s.actor, squares, to: s.square(s.actor) };
      for (const line of lines) this.#tell(line);
    } else if (lines.length > 0) {
      for (const [index, line] of lines.entries()) this.#tell(line, index === 0 ? change : undefined);
    } else if (change) {
      this.#add({ change });
    }
    if (s.target === NOBODY) this.#undaunted = false;
    // A hand-off is on target with no roll, and a kick never is.
    if (s.passTarget === NOWHERE && (s.carrier !== NOBODY || s.ballState === Ball.Out))
      this.#onTarget = s.carrier !== NOBODY;
    told.copyFrom(s);
  }

  #lineFor(thrown: Thrown): Line {
    const { purpose } = thrown;
    const line = rollLine(thrown, this.#told, this.match.state);
    const passed = line.roll?.passed ?? false;
    if (purpose === Roll.Dauntless) this.#undaunted = passed;
    if (purpose === Roll.Pass || purpose === Roll.Scatter || purpose === Roll.ThrowInDistance) this.#onTarget = passed;
    return line;
  }

  #tell(line: Line, change?: Change): void {
    this.endWalk();
    this.#add({ change, line });
  }

  #add(moment: Moment): void {
    this.moments.push({ ...moment, thought: this.#thought });
    this.#thought = undefined;
  }
}
