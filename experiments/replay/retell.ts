/** Plays one of a run's matches again, with a narrator, and checks that it ends as it did. */
import { existsSync } from 'node:fs';
import { IllegalActionError } from '../../env/actions/illegal-action.ts';
import type { Coach } from '../../env/coach.ts';
import { InputError } from '../../env/input/input-error.ts';
import type { StateView } from '../../env/state/state.ts';
import { SIDE_NAMES, SIDES } from '../../env/state/terms.ts';
import { Narrator } from '../../env/story/narrator.ts';
import { withoutThoughts, type Story } from '../../env/story/story.ts';
import { ENGINE, partsToSign, type Signature } from '../matches/batch.ts';
import { coachFromSpec, type CoachSpec } from '../matches/coach-spec.ts';
import { describeThrown, errorOf, loadFailure } from '../matches/failure.ts';
import type { RecordedAction } from '../matches/game.ts';
import { TALLY_NAMES } from '../matches/measures.ts';
import { sign } from '../matches/signature.ts';
import { readModule } from '../matches/user-files.ts';
import type { PlayJob } from '../play/job.ts';
import { Journal } from '../play/journal.ts';
import { copyOf } from '../runs/files.ts';
import { checkSignature } from '../runs/folder.ts';
import { findMatch, sourceOf, type FoundMatch, type Source } from './find-match.ts';
import { recordedActions, rowOf, type Row } from './results.ts';

export interface ReplayOptions {
  /** Which of an experiment's cells, from 1. */
  readonly cell?: number;
  /** Whether to ask the coaches what they weighed, which doubles their work. True by default. */
  readonly thoughts?: boolean;
}

async function signatureOf(parts: readonly string[]): Promise<Signature> {
  return Object.fromEntries(await Promise.all(parts.map(async (part) => [part, await sign(part)])));
}

/** Loads the coach that played: from the run's own copy, unless it is a module that still lies unchanged beside its imports. */
async function coachOfRun(spec: CoachSpec, root: string): Promise<Coach> {
  let kept = spec;
  if (spec.kind === 'model' || spec.kind === 'module') {
    const inPlace = spec.kind === 'module' && existsSync(spec.path) && readModule(spec.path).digest === spec.digest;
    kept = { ...spec, path: inPlace ? spec.path : copyOf(root, spec) };
  }
  try {
    return await coachFromSpec(kept);
  } catch (error) {
    throw errorOf(loadFailure(kept, describeThrown(error, kept)));
  }
}

function endsAs(row: Row, s: StateView): boolean {
  return SIDES.every((side) => {
    const tallies = TALLY_NAMES.map((name, tally) => [name, s.tally(side, tally as never)] as const);
    return [['score', s.score(side)] as const, ...tallies].every(
      ([name, value]) => Number(row[`${SIDE_NAMES[side]}_${name}`] ?? value) === value,
    );
  });
}

/** Returns false if the recorded actions, or a coach's, do not fit the match. */
function playOut(
  narrator: Narrator,
  coaches: readonly (Coach | undefined)[],
  thoughts: boolean,
  actions?: RecordedAction[],
): boolean {
  const { match } = narrator;
  for (let played = 0; !match.over; played++) {
    const { side } = match;
    const coach = coaches[side];
    if (actions?.[played] === 'timeout') {
      narrator.timeOut();
      continue;
    }
    const weighing = thoughts ? coach?.weigh?.(match.clone().view(side)) : undefined;
    // A coach is asked even where its actions were recorded, since what it weighs next depends on the notes that it keeps.
    const decided = actions && !coach?.weigh ? undefined : coach?.decide(match.view(side).detached());
    const action = (actions ? actions[played] : decided) as number;
    try {
      narrator.apply(action, weighing?.options[0]?.action === action ? weighing : undefined);
    } catch (error) {
      if (error instanceof IllegalActionError) return false;
      throw error;
    }
  }
  return true;
}

/** The same as `storyOf`, for a run whose signature is known to hold. */
export async function retell(
  source: Source,
  found: FoundMatch,
  thoughts: boolean,
  actions?: RecordedAction[],
): Promise<Story> {
  const { title, tie, fixture, seed, row, begin } = found;
  const specs = tie.contestants.map(({ coach }) => coach);
  // With its actions recorded, a user's module need not be run at all.
  const isNeeded = ({ kind }: CoachSpec) => !actions || (thoughts && kind !== 'module');
  const coaches = await Promise.all(
    specs.map(async (spec) => (isNeeded(spec) ? coachOfRun(spec, source.root) : undefined)),
  );
  const narrator = new Narrator(fixture, seed, begin);
  if (!playOut(narrator, coaches, thoughts, actions) || !endsAs(row, narrator.match.state)) {
    const cause =
      actions || !specs.some(({ kind }) => kind === 'module')
        ? 'One of its files has been changed.'
        : 'A coach does not repeat its play, or ran out of time: add --record to the run.';
    throw new InputError(`${title} of ${source.folder} does not play out again as it did. ${cause}`);
  }
  const names = specs.map(({ name }) => name);
  return narrator.storyAs(title, names);
}

/** The one match in a folder of `play`, as far as it has gone. */
async function storyOfPlay({ folder, run }: Source, number: number, thoughts: boolean): Promise<Story> {
  if (number !== 1) throw new InputError(`${folder} holds one match, so there is no match ${number}.`);
  checkSignature(folder, run.signature, await signatureOf([ENGINE]));
  const { story } = new Journal(folder, run.job as unknown as PlayJob, run.seed);
  return thoughts ? story : { ...story, moments: withoutThoughts(story.moments) };
}

/** Match `number` of the run in `folder`. Throws `InputError` where this release would not play it the same way. */
export async function storyOf(
  folder: string,
  number: number,
  { cell, thoughts = true }: ReplayOptions = {},
): Promise<Story> {
  const source = sourceOf(folder, cell);
  if (source.job.command === 'play') return storyOfPlay(source, number, thoughts);
  const found = await findMatch(source, await rowOf(source.folder, number));
  const actions = await recordedActions(source.folder, number);
  const coaches = found.tie.contestants.map(({ coach }) => coach);
  const current = await signatureOf(partsToSign(coaches));
  checkSignature(source.root, found.signature, actions ? { [ENGINE]: current[ENGINE] } : current);
  const coachesAreSame = Object.keys(current).every((part) => current[part] === found.signature[part]);
  return retell(source, found, thoughts && coachesAreSame, actions);
}
