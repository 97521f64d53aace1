import type { Coach } from '../../env/coach.ts';
import { Env as BareEnv } from '../../env/gym/env.ts';
import { GYM_OPTIONS, type GymOptions } from '../../env/gym/options.ts';
import { checkKeys } from '../../env/input/check-keys.ts';
import { opponentOf } from './opponent.ts';

export type EnvOptions = GymOptions<string | Coach>;

/** The environment as the package exports it, which also knows opponents by name. */
export class Env extends BareEnv {
  constructor(options: EnvOptions = {}) {
    checkKeys('Env', options, GYM_OPTIONS);
    super({ ...options, opponent: opponentOf(options.opponent) });
  }
}
