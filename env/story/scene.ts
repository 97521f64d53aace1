/** What can be seen of a position, and how one scene differs from the last. */
import { bitsOf } from '../bits.ts';
import { teamRerollsLeft } from '../rules/rerolls.ts';
import { SKILLS, type Skill } from '../skills/skills.ts';
import type { Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { Flag, PLAYERS, SIDES } from '../state/terms.ts';
import type { Ball, Phase, Player, Players, Side, Status, Weather } from '../state/terms.ts';

export interface Figure {
  readonly square: Square;
  readonly status: Status;
  readonly hasZone: boolean;
  readonly acted: boolean;
  readonly ma: number;
  readonly st: number;
  readonly ag: number;
  readonly av: number;
  readonly skills: readonly Skill[];
}

interface Tracks {
  readonly phase: Phase;
  readonly half: number;
  readonly weather: Weather;
  readonly active: Side;
  readonly actor: Player;
  readonly target: Player;
  readonly ball: Square;
  readonly ballState: Ball;
  readonly passTarget: Square;
  /** These three are by side. */
  readonly score: readonly number[];
  readonly turns: readonly number[];
  readonly rerolls: readonly number[];
}

export interface Scene extends Tracks {
  /** By player. */
  readonly figures: readonly Figure[];
}

export interface Change extends Partial<Tracks> {
  readonly figures?: Readonly<Record<Player, Figure>>;
}

function tracksOf(s: StateView): Tracks {
  const { phase, half, weather, active, actor, target, ball, ballState, passTarget } = s;
  const score = SIDES.map((side) => s.score(side));
  const turns = SIDES.map((side) => s.turn(side));
  const rerolls = SIDES.map((side) => teamRerollsLeft(s, side));
  return { phase, half, weather, active, actor, target, ball, ballState, passTarget, score, turns, rerolls };
}

function figureOf(s: StateView, player: Player): Figure {
  return {
    square: s.square(player),
    status: s.status(player),
    hasZone: s.hasZone(player),
    acted: s.is(player, Flag.Acted),
    ma: s.ma(player),
    st: s.st(player),
    ag: s.ag(player),
    av: s.av(player),
    skills: SKILLS.map(({ skill }) => skill).filter((skill) => s.has(player, skill)),
  };
}

export function sceneOf(s: StateView): Scene {
  return { ...tracksOf(s), figures: Array.from({ length: PLAYERS }, (_, player) => figureOf(s, player)) };
}

/** Those whose figures differ. It is asked after every frame, so it makes no figure. */
function playersChanged(a: StateView, b: StateView): Players {
  let changed = (a.zoned ^ b.zoned) | (a.withFlag(Flag.Acted) ^ b.withFlag(Flag.Acted));
  for (const { skill } of SKILLS) changed |= a.withSkill(skill) ^ b.withSkill(skill);
  for (let p = 0; p < PLAYERS; p++) {
    const sameCard = a.ma(p) === b.ma(p) && a.st(p) === b.st(p) && a.ag(p) === b.ag(p) && a.av(p) === b.av(p);
    if (!sameCard || a.square(p) !== b.square(p) || a.status(p) !== b.status(p)) changed |= 1 << p;
  }
  return changed;
}

/** Undefined where nothing that can be seen has changed. */
export function changeBetween(before: StateView, after: StateView): Change | undefined {
  const old = tracksOf(before);
  const same = (a: number | readonly number[], b: typeof a) => a === b || (Array.isArray(a) && String(a) === String(b));
  const entries = Object.entries(tracksOf(after)).filter(([key, value]) => !same(value, old[key as keyof Tracks]));
  const figures = bitsOf(playersChanged(before, after)).map((player) => [player, figureOf(after, player)]);
  if (figures.length > 0) entries.push(['figures', Object.fromEntries(figures)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The scene that follows. It shares all that has not changed, so that a whole match's scenes are cheap to keep. */
export function withChange(scene: Scene, change: Change | undefined): Scene {
  if (!change) return scene;
  return {
    ...scene,
    ...change,
    figures: change.figures ? Object.assign([...scene.figures], change.figures) : scene.figures,
  };
}
