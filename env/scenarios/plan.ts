/** A scenario's plan and goal, with ids turned into players. Whether a step is legal is for the engine to say. */
import { InputError, quoted, within } from '../input/input-error.ts';
import type { Pitch } from '../pitch.ts';
import { NOWHERE, squareInWords, type Square } from '../square.ts';
import { NOBODY, only, PlayerAction, playersOf, Side, sideOf, type Player, type Players } from '../state/terms.ts';
import { findFigure, squareOn, type Figure } from './cast.ts';
import type { GoalEntry, StepEntry } from './scenario-file.ts';

/** One player's action. Its parts are carried out in the order in which they stand here. */
export interface PlanStep {
  /** Such as `b blocks x`. */
  readonly words: string;
  readonly player: Player;
  readonly action: PlayerAction;
  readonly path: readonly Square[];
  /** The victim of a Hypnotic Gaze, or `NOBODY`. */
  readonly gaze: Player;
  /** The team-mate who is thrown in place of the ball, or `NOBODY`. */
  readonly teammate: Player;
  readonly hailMary: boolean;
  /** A player, wherever he then is. It is `NOBODY` where there is a `targetSquare`, or no target at all. */
  readonly target: Player;
  readonly targetSquare: Square;
  /** The other target of a Multiple Block, or `NOBODY`. */
  readonly secondTarget: Player;
  readonly after: readonly Square[];
}

/** An empty set asks for nothing. */
export interface Goal {
  /** All of these must be down, and likewise for `injured` and `removed`. */
  readonly down: Players;
  readonly injured: Players;
  readonly removed: Players;
  /** One of these must hold the ball, and likewise score. */
  readonly holding: Players;
  readonly touchdown: Players;
}

const VERBS = ['moves', 'blocks', 'blitzes', 'passes to', 'hands off to', 'fouls'];
const ATTACKS: readonly PlayerAction[] = [PlayerAction.Block, PlayerAction.Blitz, PlayerAction.Foul];

function checkParts({ action, target, teammate, hailMary }: StepEntry, targets: number): void {
  const blocks = action === PlayerAction.Block || action === PlayerAction.Blitz;
  if (action === PlayerAction.Move && target) throw new InputError('A move has no target. Give its squares as "path".');
  if (action !== PlayerAction.Move && targets === 0) throw new InputError('The target is missing.');
  if (targets > (blocks ? 2 : 1)) throw new InputError('A step has one target, or two for a Multiple Block.');
  if (action !== PlayerAction.Pass && (teammate || hailMary)) {
    throw new InputError(`Only a pass can have "${hailMary ? 'hailMary' : 'teammate'}".`);
  }
  if (teammate && hailMary) throw new InputError('A team-mate cannot be thrown as a Hail Mary Pass.');
}

export function readStep(entry: StepEntry, cast: readonly Figure[], pitch: Pitch): PlanStep {
  const { action, target, hailMary } = entry;
  const actor = findFigure(cast, entry.player);
  if (sideOf(actor.player) !== Side.Home) {
    throw new InputError(`${quoted(actor.name)} plays for away, but a plan is for home's turn.`);
  }
  const [path, after] = [entry.path, entry.after].map((points) => points?.map((at) => squareOn(pitch, at)) ?? []);
  const [gaze, teammate] = [entry.gaze, entry.teammate].map((id) => (id ? findFigure(cast, id) : undefined));
  const targets = target && 'ids' in target ? target.ids.map((id) => findFigure(cast, id)) : [];
  const targetSquare = target && 'point' in target ? squareOn(pitch, target.point) : NOWHERE;
  checkParts(entry, targetSquare === NOWHERE ? targets.length : 1);

  const last = after.at(-1) ?? path.at(-1);
  const verb = teammate ? `throws ${teammate.name} to` : VERBS[action];
  const aim = targetSquare === NOWHERE ? targets.map(({ name }) => name).join(' and ') : squareInWords(targetSquare);
  const end = action === PlayerAction.Move && last !== undefined ? `to ${squareInWords(last)}` : aim;
  return {
    words: `${actor.name} ${verb} ${end}`.trim(),
    player: actor.player,
    action,
    path,
    gaze: gaze?.player ?? NOBODY,
    teammate: teammate?.player ?? NOBODY,
    hailMary,
    target: targets.at(0)?.player ?? NOBODY,
    targetSquare,
    secondTarget: targets.at(1)?.player ?? NOBODY,
    after,
  };
}

/** All whom the plan blocks, blitzes or fouls. */
function victimsOf(plan: readonly PlanStep[], cast: readonly Figure[]): Players {
  let victims = 0;
  for (const { target, secondTarget, targetSquare } of plan.filter(({ action }) => ATTACKS.includes(action))) {
    const occupant = cast.find(({ square }) => square === targetSquare)?.player ?? NOBODY;
    victims |= only(target) | only(secondTarget) | only(occupant);
  }
  if (victims !== 0) return victims;
  throw new InputError("true stands for the plan's targets, but it blocks and fouls nobody. Give an id.");
}

export function readGoal(entry: GoalEntry, plan: readonly PlanStep[], cast: readonly Figure[]): Goal {
  function whom(key: keyof Goal, byDefault: () => Players): Players {
    return within(`goal.${key}`, () => {
      const ids = entry[key] || [];
      return ids === true ? byDefault() : ids.reduce((set, id) => set | only(findFigure(cast, id).player), 0);
    });
  }
  const victims = (): Players => victimsOf(plan, cast);
  const home = (): Players => playersOf(Side.Home);
  return {
    down: whom('down', victims),
    injured: whom('injured', victims),
    removed: whom('removed', victims),
    holding: whom('holding', home),
    touchdown: whom('touchdown', home),
  };
}
