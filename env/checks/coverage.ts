import { countBits } from '../bits.ts';
import { CARDS, type Card } from '../cards/cards.ts';
import { inWords, namesOf } from '../enum.ts';
import { leagueResult } from '../league-match/result.ts';
import { Spell } from '../league-match/terms.ts';
import type { Match } from '../match.ts';
import { SKILLS, type Skill } from '../skills/skills.ts';
import type { Listener } from '../state/state.ts';
import { Tally, Turnover } from '../state/tallies.ts';
import { Decision, Flag, KickOffEvent, SIDES, Weather, type Player, type Side } from '../state/terms.ts';

/** A number for each of some named things. */
export type Counts = Record<string, number>;

function named(members: Readonly<Counts>, counts: Float64Array): Counts {
  return Object.fromEntries(Object.entries(members).map(([name, value]) => [inWords(name), counts[value]]));
}

const countsFor = (members: Readonly<Counts>): Float64Array => new Float64Array(namesOf(members).length);

const D66 = Array.from({ length: 36 }, (_, index) => 11 + 10 * Math.floor(index / 6) + (index % 6));

/** Counts what came into play, since a check says nothing of a rule that no match reached. */
export class Coverage implements Listener {
  /** The largest seen at a decision. */
  readonly most = { frames: 0, 'players in a chain': 0, 'steps in a match': 0 };
  readonly #skills = new Float64Array(SKILLS.length);
  readonly #kickOffs = countsFor(KickOffEvent);
  readonly #weather = countsFor(Weather);
  readonly #decisions = countsFor(Decision);
  readonly #tallies = countsFor(Tally);
  readonly #turnovers = countsFor(Turnover);
  readonly #cards = new Float64Array(CARDS.length);
  readonly #spells = countsFor(Spell);
  readonly #staff = { apothecary: 0, necromancer: 0 };
  readonly #fates: Counts = { 'badly hurt': 0, 'serious injury': 0, dead: 0 };
  readonly #d66s: Counts = Object.fromEntries(D66.map((roll) => [roll, 0]));
  readonly #others: Counts = {};

  skillUsed(_: Player, skill: Skill): void {
    this.#skills[skill]++;
  }

  kickOffEvent(event: KickOffEvent): void {
    this.#kickOffs[event]++;
  }

  cardPlayed(_: Side, card: Card): void {
    this.#cards[card]++;
  }

  spellCast(_: Side, spell: Spell): void {
    this.#spells[spell]++;
  }

  staffUsed(_: Side, staff: 'apothecary' | 'necromancer'): void {
    this.#staff[staff]++;
  }

  count(name: string, times = 1): void {
    this.#others[name] = (this.#others[name] ?? 0) + times;
  }

  decisionReached({ state: s, decision }: Match): void {
    const { most } = this;
    this.#decisions[decision]++;
    most.frames = Math.max(most.frames, s.depth);
    if (decision === Decision.KickTarget) this.#weather[s.weather]++;
    if (decision !== Decision.Push) return;
    most['players in a chain'] = Math.max(most['players in a chain'], countBits(s.withFlag(Flag.InChain)));
  }

  matchEnded({ state: s, fixture }: Match, steps: number): void {
    this.count('matches');
    this.count('steps', steps);
    this.count(`matches of ${fixture.pitch.size} a side`);
    this.count(`matches under ${fixture.rules.name} rules`);
    this.count('matches with overtime', Number(s.half > 2));
    this.most['steps in a match'] = Math.max(this.most['steps in a match'], steps);
    for (const side of SIDES) {
      const { length } = fixture.lineups[side].players;
      if (length <= 2) this.count(`sides of ${length}`);
      for (const tally of Object.values(Tally)) this.#tallies[tally] += s.tally(side, tally);
      for (const cause of Object.values(Turnover)) this.#turnovers[cause] += s.turnovers(side, cause);
    }
    if (!fixture.league) return;
    this.count('league matches');
    for (const { fate, d66 } of leagueResult(s).flatMap(({ players }) => players)) {
      if (fate !== 'unhurt') this.#fates[fate]++;
      if (d66 !== null) this.#d66s[d66]++;
    }
  }

  /** The counts, under headings. */
  report(): Record<string, Counts> {
    const { None: _, ...decisions } = Decision;
    return {
      Play: Object.fromEntries(Object.entries(this.#others).toSorted(([a], [b]) => a.localeCompare(b))),
      Most: this.most,
      Skills: Object.fromEntries(SKILLS.map(({ name, skill }) => [name, this.#skills[skill]])),
      'Weather at kick-offs': named(Weather, this.#weather),
      'Kick-off results': named(KickOffEvent, this.#kickOffs),
      Decisions: named(decisions, this.#decisions),
      Tallies: named(Tally, this.#tallies),
      Turnovers: named(Turnover, this.#turnovers),
      Cards: Object.fromEntries(CARDS.map(({ name, card }) => [name, this.#cards[card]])),
      Staff: { ...this.#staff, ...named(Spell, this.#spells) },
      Casualties: this.#fates,
      'Serious injuries, by D66': this.#d66s,
    };
  }

  /** What never came into play. */
  missing(): string[] {
    return Object.entries(this.report()).flatMap(([heading, counts]) =>
      Object.keys(counts).flatMap((name) => (counts[name] === 0 ? [`${heading}: ${name}`] : [])),
    );
  }
}
