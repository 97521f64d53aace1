/** One decision of a coach, as a task. It is made on a worker, so that the server and the page never wait for it. */
import type { Action } from '../../env/actions/action.ts';
import type { Weighing } from '../../env/coach.ts';
import { fixtureOf, type MatchSettings } from '../../env/fixture.ts';
import { Match } from '../../env/match.ts';
import type { CoachSpec } from '../matches/coach-spec.ts';
import { describeThrown, errorOf, failureOf } from '../matches/failure.ts';
import { loadCoaches } from '../matches/play-batch.ts';
import type { Pulse } from '../matches/pulse.ts';

export interface Question {
  readonly settings: MatchSettings;
  readonly coach: CoachSpec;
  /** In base 64. */
  readonly snapshot: string;
}

export interface Answer {
  /** A legal one. */
  readonly action: Action;
  readonly weighing?: Weighing;
  /** The same position, with the coach's notes and random numbers as he has left them. */
  readonly snapshot: string;
}

export async function decide({ settings, coach: spec, snapshot }: Question, pulse: Pulse): Promise<Answer> {
  const { coaches, failure } = await loadCoaches([spec], pulse);
  if (failure) throw errorOf(failure);
  const [{ coach }] = coaches;
  const match = new Match(fixtureOf(settings), 0).restore(Uint8Array.fromBase64(snapshot));
  const { side } = match;
  if (spec.kind === 'module') pulse.enter(0, side);
  try {
    const weighing = coach.weigh?.(match.clone().view(side));
    const action = coach.decide(match.view(side).detached());
    // This throws for an illegal action, and says why.
    match.clone().apply(action, 'path');
    const agrees = weighing?.options[0]?.action === action;
    return { action, weighing: agrees ? weighing : undefined, snapshot: match.save().toBase64() };
  } catch (error) {
    throw errorOf(failureOf(spec, `failed: ${describeThrown(error, spec)}`));
  } finally {
    if (spec.kind === 'module') pulse.leave();
  }
}
