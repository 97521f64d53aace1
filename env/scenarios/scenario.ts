import type { Fixture } from '../fixture.ts';
import { BUILT_IN_FORMATIONS } from '../formations/built-in.ts';
import { deploy } from '../formations/deploy.ts';
import type { FormationUse } from '../formations/formation.ts';
import { InputError, quoted, within } from '../input/input-error.ts';
import { parseWith } from '../input/parse.ts';
import { remembering } from '../input/remember.ts';
import type { Deployment, Lineup } from '../lineup.ts';
import type { Opening } from '../match.ts';
import { FULL_PITCH, pitchOf, type Pitch, type PitchSize } from '../pitch.ts';
import { beginFromPosition, grantLeaderReroll } from '../rules/halves.ts';
import { rulesetOf, type RulesetSource } from '../rulesets/ruleset-of.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import { NOWHERE, squareInWords, xOf, type Square } from '../square.ts';
import type { State } from '../state/state.ts';
import { Ball, NOBODY, Side, SIDE_NAMES, sideOf, SIDES, Status, type Player } from '../state/terms.ts';
import { findFigure, readCast, squareOn, type Figure } from './cast.ts';
import { readGoal, readStep, type Goal, type PlanStep } from './plan.ts';
import { scenarioFile, type ScenarioFile } from './scenario-file.ts';

/** The parsed JSON of a scenario file, or a `Scenario`. */
export type ScenarioSource = Scenario | Readonly<Record<string, unknown>>;

/** For a scenario that does not state its own. */
export interface ScenarioDefaults {
  readonly rules?: RulesetSource;
  readonly pitch?: PitchSize;
}

function lineupFor(side: Side, file: ScenarioFile, cast: readonly Figure[], pitch: Pitch): Lineup {
  const { name = SIDE_NAMES[side], rerolls = 0 } = file[SIDE_NAMES[side]] ?? {};
  const players = cast.filter(({ player }) => sideOf(player) === side);
  const deployments = (use: FormationUse): Deployment[] =>
    BUILT_IN_FORMATIONS[use].filter((each) => each.pitch === pitch.size).map((each) => deploy(each, players, false));
  const [attack, defence] = [deployments('attack'), deployments('defence')];
  return { name, players, rerolls, fanFactor: 1, cheerleaders: 0, assistantCoaches: 0, attack, defence };
}

function readBall({ ball }: ScenarioFile, cast: readonly Figure[], pitch: Pitch): Square {
  if (!ball) return NOWHERE;
  if ('ids' in ball && ball.ids.length !== 1) throw new InputError("Give a square, or one player's id.");
  const square = 'ids' in ball ? findFigure(cast, ball.ids[0]).square : squareOn(pitch, ball.point);
  const holder = cast.find((figure) => figure.square === square);
  if (!holder) return square;
  const who = `${quoted(holder.name)} on ${squareInWords(square)}`;
  if (holder.status !== Status.Standing) throw new InputError(`${who} is down, and the ball cannot lie under him.`);
  if (xOf(square) !== (sideOf(holder.player) === Side.Home ? pitch.width - 1 : 0)) return square;
  throw new InputError(`${who} holds it in the end zone, so he has scored already.`);
}

/** A position at the start of a home turn, with any plan and goal. `match.reset(seed, scenario)` starts from it. */
export class Scenario implements Opening {
  readonly name: string;
  readonly fixture: Fixture;
  /** Home's players, then away's. */
  readonly cast: readonly Figure[];
  /** `NOWHERE` if there is none. */
  readonly ball: Square;
  readonly plan: readonly PlanStep[];
  readonly goal: Goal;
  readonly #file: ScenarioFile;

  constructor(file: ScenarioFile, defaultRules: Ruleset, defaultPitch: Pitch) {
    const rules = within('rules', () => rulesetOf((file.rules ?? defaultRules) as RulesetSource));
    const pitch = pitchOf(file.pitch ?? defaultPitch.size);
    const cast = readCast(file, rules, pitch);
    const lineups = [lineupFor(Side.Home, file, cast, pitch), lineupFor(Side.Away, file, cast, pitch)] as const;
    this.name = file.name ?? '';
    this.fixture = { lineups, rules, pitch, overtime: false, freeSetUp: false, league: null };
    this.cast = cast;
    this.ball = within('ball', () => readBall(file, cast, pitch));
    this.plan = (file.plan ?? []).map((step, index) => within(`Step ${index + 1}`, () => readStep(step, cast, pitch)));
    this.goal = readGoal(file.goal ?? {}, this.plan, cast);
    this.#file = file;
  }

  /** Throws `InputError` for an id that nobody has. */
  player(id: string): Player {
    return findFigure(this.cast, id).player;
  }

  idOf(player: Player): string | undefined {
    return this.cast.find((figure) => figure.player === player)?.name;
  }

  begin(s: State): void {
    const { weather, half, turn, score, playOn } = this.#file;
    for (const { player, square, status } of this.cast) s.place(player, square, status);
    if (this.ball !== NOWHERE) {
      if (s.playerAt(this.ball) === NOBODY) s.setBall(Ball.Resting, this.ball);
      else s.setCarrier(s.playerAt(this.ball));
    }
    s.weather = weather;
    s.half = half;
    s.drive = 1;
    s.lastDrive = !playOn;
    s.kicker = s.firstKicker = Side.Away;
    for (const side of SIDES) {
      s.setScore(side, score[side]);
      s.setTurn(side, turn - 1);
      s.setRerolls(side, this.fixture.lineups[side].rerolls);
      grantLeaderReroll(s, side);
    }
    beginFromPosition(s, Side.Home);
  }
}

type Reader = (source: unknown) => Scenario;

const readers = new WeakMap<Ruleset, Map<Pitch, Reader>>();

function readerFor(rules: Ruleset, pitch: Pitch): Reader {
  return remembering('loadScenario', (json) => {
    const file = parseWith(scenarioFile, json, 'Scenario');
    return within('Scenario', () => new Scenario(file, rules, pitch));
  });
}

/**
 * The result is frozen and shared, and the same object is read only once while it stays unchanged. Throws `InputError`
 * for a source that is not a scenario.
 */
export function scenarioOf(source: ScenarioSource, defaults: ScenarioDefaults = {}): Scenario {
  if (source instanceof Scenario) return source;
  const rules = rulesetOf(defaults.rules);
  const byPitch = readers.getOrInsertComputed(rules, () => new Map());
  const read = byPitch.getOrInsertComputed(pitchOf(defaults.pitch ?? FULL_PITCH.size), (pitch) =>
    readerFor(rules, pitch),
  );
  return read(source);
}
