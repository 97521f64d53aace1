import type { Fixture } from './fixture.ts';
import type { State } from './state/state.ts';

/** Another way for a match to start than the usual one, such as from a scenario. */
export interface Opening {
  readonly fixture: Fixture;
  /** Is given a cleared state, and pushes the first steps. */
  begin(s: State): void;
}
