/** Short ways to write scenarios, and random ones that are mostly legal. */
import { Roll } from '../dice/dice.ts';
import { SeededDice } from '../dice/seeded.ts';
import type { Point } from '../scenarios/scenario-file.ts';
import { SKILLS } from '../skills/skills.ts';

export type Json = Record<string, unknown>;

export const at = (id: string, x: number, y: number, rest: Json = {}): Json => ({ id, at: [x, y], ...rest });
export const move = (player: string, ...path: Point[]): Json => ({ player, action: 'move', path });
export const act = (player: string, action: string, target: unknown, rest: Json = {}): Json => ({
  player,
  action,
  target,
  ...rest,
});

export function scene(home: Json[], away: Json[], plan: Json[], { rerolls = 0, ...rest }: Json = {}): Json {
  return { rules: 'classic', home: { rerolls, players: home }, away: { players: away }, plan, ...rest };
}

const apart = (a: Point, b: Point): number => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

/** A scrum of players with any skills, at the middle, a sideline or an end zone, and a plan for it. */
export function randomScene(seed: number, steps: number): Json {
  const dice = new SeededDice(seed);
  const below = (count: number): number => dice.roll(Roll.None, 1, count) - 1;
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  const take = <Item>(items: Item[]): Item => items.splice(below(items.length), 1)[0];

  const [left, top] = pick([
    [10, 5],
    [10, 5],
    [10, 0],
    [21, 5],
    [21, 10],
  ]);
  const free = Array.from({ length: 25 }, (_, index): Point => [left + (index % 5), top + Math.floor(index / 5)]);
  const side = (letter: string, states: string[]) =>
    Array.from({ length: 3 + below(3) }, (_, slot) => ({
      id: letter + slot,
      at: take(free),
      state: pick(states),
      st: 2 + below(3),
      skills: Array.from({ length: below(4) }, () => pick(SKILLS).name),
    }));
  const standing = Array.from({ length: 5 }, () => 'standing');
  const [home, away] = [side('h', [...standing, ...standing, 'prone']), side('a', [...standing, 'prone'])];
  const holder = pick([...home, ...home, ...away]);
  const ball = below(5) === 0 ? pick(free) : holder.at;

  const waiting = [...home];
  const plan = Array.from({ length: steps }, () => {
    const actor = take(waiting);
    const path: Point[] = [];
    let here = actor.at;
    const near = (other: { at: Point }): boolean => apart(other.at, here) === 1;
    const blockable = away.filter((other) => near(other) && other.state === 'standing');
    if (actor !== holder && blockable.length > 0 && below(3) > 0) return act(actor.id, 'block', pick(blockable).id);
    for (let count = below(3); count > 0; count--) {
      const around = free.filter((square) => near({ at: square }));
      if (around.length > 0) path.push((here = pick(around)));
    }
    const mate = pick(home.filter((other) => other !== actor));
    if (actor.at === ball) return act(actor.id, near(mate) ? 'hand-off' : 'pass', mate.id, { path });
    const victim = away.find(near);
    if (!victim || below(2) === 0) return move(actor.id, ...path);
    return act(actor.id, victim.state === 'prone' ? 'foul' : 'blitz', victim.id, { path });
  });
  const goal = { [pick(['down', 'down', 'injured', 'removed'])]: below(2) === 0 && pick(away).id };
  const ballGoal = pick([{}, {}, { holding: pick(home).id }, { holding: true }, { touchdown: left > 20 }]);
  const rules = pick(['classic', 'standard']);
  return scene(home, away, plan, { ball, rules, rerolls: below(3), goal: { ...goal, ...ballGoal } });
}
