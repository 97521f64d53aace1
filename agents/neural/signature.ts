import { Match } from '../../env/match.ts';
import type { Choices } from './choices.ts';
import { coachFromPolicy } from './policy.ts';

/** Stands in for a network: every column of a row bears on its number, which lies between -2 and 0. */
function scramble({ candidates, actions, width }: Choices): Float32Array {
  return Float32Array.from(actions, (_, row) => {
    const own = candidates.subarray(row * width, (row + 1) * width);
    return -Math.abs(own.reduce((sum, value, column) => sum + value * (column + 1), 0) % 2);
  });
}

/** How a short match goes between the two menus. It changes with the code that any model plays through. */
export function traceOfModels(): string {
  const coaches = [{ logits: scramble, scout: { promises: scramble } }, { logits: scramble }].map((policy) =>
    coachFromPolicy(policy),
  );
  const match = new Match({ home: 'human', away: 'orc', rules: 'classic', pitch: 3, seed: 1 });
  const trace: number[] = [];
  while (!match.over && match.state.half < 2) {
    trace.push(coaches[match.side].decide(match.view(match.side)));
    match.apply(trace.at(-1)!, 'path');
  }
  return trace.join();
}
