import type { Coach } from '../../env/coach.ts';
import { InputError } from '../../env/input/input-error.ts';
import { coachAtOnce, coachFromSpec, readCoach } from '../matches/coach-spec.ts';
import { describeThrown, errorOf, loadFailure } from '../matches/failure.ts';

/** A coach as the command line names one: a built-in name, or the path of a coach file, module or model. */
export async function loadCoach(nameOrPath: string): Promise<Coach> {
  const spec = readCoach(nameOrPath);
  try {
    return await coachFromSpec(spec);
  } catch (error) {
    throw errorOf(loadFailure(spec, describeThrown(error, spec)));
  }
}

/** For a constructor, which cannot wait for a module or a model to load. */
export function opponentOf(opponent: string | Coach | undefined): Coach | undefined {
  if (typeof opponent !== 'string') return opponent;
  const coach = coachAtOnce(readCoach(opponent));
  if (coach) return coach;
  throw new InputError(`This opponent takes time to load. Give it as: await loadCoach(${JSON.stringify(opponent)})`);
}
