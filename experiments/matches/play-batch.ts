import { fixtureOf, type Fixture } from '../../env/fixture.ts';
import { Side } from '../../env/state/terms.ts';
import { coachesOf, type Batch, type BatchResult, type Failure, type Outcome, type Tie } from './batch.ts';
import { coachFromSpec, type CoachSpec } from './coach-spec.ts';
import type { NamedFile } from './contestant.ts';
import { describeThrown, loadFailure, matchFailure } from './failure.ts';
import { Game } from './game.ts';
import { LineWriter } from './lines.ts';
import { LOADING, type Pulse } from './pulse.ts';
import { Mishap, playOut, type LoadedCoach, type Table } from './referee.ts';

/** A search over settings, or a league, brings new coaches and teams without end. */
const MOST_KEPT = 256;

/** What a tie's matches are played on and written with. */
interface Ground {
  readonly fixture: Fixture;
  readonly writer: LineWriter;
  /** As many as have been in play at once. */
  readonly games: Game[];
}

type Played = Pick<BatchResult, 'outcomes' | 'failure'>;

// A worker keeps what it has built from batch to batch, under its JSON.
const loadedCoaches = new Map<string, LoadedCoach>();
const grounds = new Map<string, Ground>();
const files = new Map<string, NamedFile>();

export async function playBatch(batch: Batch, pulse: Pulse): Promise<BatchResult> {
  const { coaches, failure } = await loadCoaches(coachesOf(batch), pulse);
  if (failure) return { outcomes: [], failure, milliseconds: 0, interleaved: false };
  const interleaved = !batch.singly && coaches.some(({ coach }) => coach.decideMany !== undefined);
  const start = performance.now();

  const places = [...batch.matches.keys()];
  let played = playGroups(batch, coaches, interleaved ? [places] : places.map((place) => [place]), pulse);
  if (interleaved && played.failure) {
    // Playing them singly finds the first match at fault, and saves those before it.
    const singly = await playBatch({ ...batch, singly: true }, pulse);
    if (singly.failure) played = singly;
  }
  return { ...played, milliseconds: performance.now() - start, interleaved };
}

/** Stops at the first that fails. */
export async function loadCoaches(
  specs: readonly CoachSpec[],
  pulse: Pulse,
): Promise<{ coaches: LoadedCoach[]; failure?: Failure }> {
  const coaches: LoadedCoach[] = [];
  for (const [place, spec] of specs.entries()) {
    const key = JSON.stringify(spec);
    const watched = spec.kind === 'module';
    if (watched) pulse.enter(LOADING, place);
    try {
      coaches.push(loadedCoaches.get(key) ?? keep(loadedCoaches, key, { spec, coach: await coachFromSpec(spec) }));
    } catch (error) {
      return { coaches, failure: loadFailure(spec, describeThrown(error, spec)) };
    } finally {
      if (watched) pulse.leave();
    }
  }
  return { coaches };
}

/** Plays the matches of each group side by side, until one fails. */
function playGroups(batch: Batch, coaches: readonly LoadedCoach[], groups: readonly number[][], pulse: Pulse): Played {
  const groundOfTie = batch.ties.map(groundFor);
  const outcomes: Outcome[] = [];

  function tableAt(place: number, placeInGroup: number): Table {
    const { seed, tie } = batch.matches[place];
    const { fixture, games } = groundOfTie[tie];
    const game = (games[placeInGroup] ??= new Game(fixture));
    game.start(seed, batch.ties[tie].receiver, batch.record);
    return { place, game, coaches: [coaches[2 * tie + Side.Home], coaches[2 * tie + Side.Away]] };
  }

  function outcomeAt({ place, game }: Table): Outcome {
    const { number, seed, tie } = batch.matches[place];
    const sides = [game.outcomeFor(Side.Home), game.outcomeFor(Side.Away)] as const;
    return { sides, lines: groundOfTie[tie].writer.write(number, seed, game, sides) };
  }

  try {
    for (const group of groups) {
      const tables = group.map(tableAt);
      playOut(tables, pulse);
      outcomes.push(...tables.map(outcomeAt));
    }
    return { outcomes };
  } catch (error) {
    if (!(error instanceof Mishap)) throw error;
    return { outcomes, failure: matchFailure(batch, error.place, error.side, error.deed, error.message) };
  }
}

function groundFor(tie: Tie): Ground {
  const key = JSON.stringify(tie);
  const kept = grounds.get(key);
  if (kept) return kept;
  const { contestants, rules, pitch, overtime } = tie;
  const [home, away] = contestants.map(({ team }) => firstLike(team));
  const fixture = fixtureOf({ home, away, rules: firstLike(rules), pitch, overtime });
  return keep(grounds, key, { fixture, writer: new LineWriter(tie, fixture), games: [] });
}

/** Teams and rulesets are read once for each object, and a batch that came as JSON has new objects in every tie. */
function firstLike(file: NamedFile): NamedFile {
  const key = JSON.stringify(file);
  return files.get(key) ?? keep(files, key, file);
}

export function keep<Value>(cache: Map<string, Value>, key: string, value: Value): Value {
  if (cache.size >= MOST_KEPT) cache.clear();
  cache.set(key, value);
  return value;
}
