/** The invariant checker: plays seeded random matches, and checks each after every step. */
import { Act, type ActionMode } from '../actions/action.ts';
import { matchSeed } from '../dice/seeds.ts';
import { fixtureOf, type MatchSettings } from '../fixture.ts';
import { Match } from '../match.ts';
import { Decision, Phase, SIDES } from '../state/terms.ts';
import { auditActions, auditView } from './audit.ts';
import { BrokenInvariant, must } from './broken.ts';
import { Coverage } from './coverage.ts';
import { checkPosition, checkWholeBoard } from './position.ts';
import { chooseAction, STYLES } from './random-players.ts';
import { randomSettings } from './random-settings.ts';
import { Random } from './random.ts';
import { checkSetUp } from './set-up.ts';
import { mirroredDice, MirroredTwin, RestoredTwin, type Twin } from './twins.ts';

/** How often the costly checks run, each as "one in". They never sway how a match is played. */
export interface Shares {
  /** Of `Turn` and `Action` decisions, which are most of all, those that are audited. */
  readonly commonDecisions: number;
  readonly otherDecisions: number;
  /** Of matches, those that are played beside a mirrored and a restored twin. */
  readonly twinnedMatches: number;
}

export const USUAL_SHARES: Shares = { commonDecisions: 5000, otherDecisions: 500, twinnedMatches: 20 };
export const EVERY_CHECK: Shares = { commonDecisions: 1, otherDecisions: 1, twinnedMatches: 1 };

/** Reading two teams takes longer than a match, so neighbouring matches share their settings. */
const MATCHES_TO_A_FIXTURE = 10;
const ONE_IN_WITH_PATHS = 4;
const ONE_IN_TIMED_OUT = 500;
/** Several times the longest match seen. */
const MOST_STEPS = 50_000;

const Stream = { Settings: 0, Play: 1, Checks: 2 } as const;

function isSettingUp(decision: Decision): boolean {
  return decision === Decision.SetUp || decision === Decision.PlacePlayer || decision === Decision.PlaceSquare;
}

export class Checker {
  readonly coverage = new Coverage();
  readonly #runSeed: number;
  readonly #shares: Shares;
  #current: { readonly number: number; readonly settings: MatchSettings; readonly match: Match } | undefined;
  #steps = 0;

  constructor(runSeed: number, shares: Shares) {
    this.#runSeed = runSeed;
    this.#shares = shares;
  }

  /** Plays a match, which follows from its number and the run's seed alone. Throws `BrokenInvariant` if it goes wrong. */
  playMatch(number: number): void {
    const { settings, match } = this.#fixture(Math.ceil(number / MATCHES_TO_A_FIXTURE));
    const seed = matchSeed(this.#runSeed, number);
    this.#steps = 0;
    try {
      this.play(match.rig({ listener: this.coverage }).reset(seed), seed);
    } catch (cause) {
      const where = `Match ${number} of seed ${this.#runSeed}, after ${this.#steps} steps`;
      const options = JSON.stringify({ ...settings, seed });
      throw new BrokenInvariant(`${where}: ${String(cause)}\nIts options: ${options}`, { cause });
    }
  }

  /** Plays out a match that has just been reset to `seed`. */
  play(match: Match, seed: number): void {
    const { coverage } = this;
    const s = match.state;
    const random = new Random(seed, Stream.Play);
    const sampler = new Random(seed, Stream.Checks);
    const mode: ActionMode = random.oneIn(ONE_IN_WITH_PATHS) ? 'path' : 'square';
    const styles = SIDES.map(() => random.pick(STYLES));
    const twins = this.#twinsOf(match, seed, sampler);
    coverage.count(`matches with ${mode} actions`);

    for (this.#steps = 0; ; this.#steps++) {
      checkPosition(match);
      for (const twin of twins) twin.check(mode);
      if (match.over) break;
      must(this.#steps < MOST_STEPS, 'a match comes to an end');
      coverage.decisionReached(match);
      this.#sometimesAudit(match, mode, sampler);

      const { decision, side } = match;
      if (decision === Decision.KickTarget) for (const each of SIDES) checkSetUp(s, each);
      if (s.phase === Phase.Turn && random.oneIn(ONE_IN_TIMED_OUT)) {
        for (const each of [match, ...twins]) each.timeOut();
        coverage.count('time-outs');
        continue;
      }
      const redeploying = s.phase === Phase.KickOff && isSettingUp(decision);
      const { drive } = s;
      const action = chooseAction(s, match.legalActions(mode), styles[side], random);
      match.apply(action, mode);
      for (const twin of twins) twin.apply(action, mode);
      // With no turn left for anyone to play, the drive is over before the next decision.
      if (redeploying && !isSettingUp(match.decision) && !match.over && s.drive === drive) checkSetUp(s, side);
      if (action === Act.Concede) coverage.count('matches conceded');
    }
    checkWholeBoard(s);
    coverage.matchEnded(match, this.#steps);
  }

  #fixture(number: number): { readonly settings: MatchSettings; readonly match: Match } {
    if (this.#current?.number === number) return this.#current;
    const settings = randomSettings(new Random(matchSeed(this.#runSeed, number), Stream.Settings));
    this.#current = { number, settings, match: new Match(fixtureOf(settings), 0) };
    return this.#current;
  }

  #twinsOf(match: Match, seed: number, sampler: Random): Twin[] {
    if (!sampler.oneIn(this.#shares.twinnedMatches)) return [];
    this.coverage.count('matches with twins');
    return [new MirroredTwin(match, mirroredDice(seed)), new RestoredTwin(match)];
  }

  #sometimesAudit(match: Match, mode: ActionMode, sampler: Random): void {
    const common = match.decision === Decision.Turn || match.decision === Decision.Action;
    if (!sampler.oneIn(common ? this.#shares.commonDecisions : this.#shares.otherDecisions)) return;
    this.coverage.count('steps audited');
    auditActions(match, mode, sampler);
    auditView(match, sampler);
  }
}
