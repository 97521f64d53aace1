/** Fits the search's evaluator to the script's play against itself, by temporal differences. */
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from '../../env/dice/seeds.ts';
import { Learner } from './learner.ts';
import { SelfPlay, type Game } from './self-play.ts';

/** How much of a position's target is the later result, rather than the next position's value. */
const LAMBDA = 0.5;
/** The matches that are kept to be learned from again, and how many of them follow each new one. */
const MEMORY = 30_000;
const REPLAYS = 3;
/** It falls evenly to 0. */
const FIRST_RATE = 0.002;

/** Returns the mean squared error on the game, as it was before learning from it. */
function learn(learner: Learner, { positions, lead: result }: Game, rate: number): number {
  let expected = result;
  let squares = 0;
  for (const { inputs, sign, lead } of positions.toReversed()) {
    const error = learner.observe(inputs, sign * (expected - lead));
    squares += error * error;
    expected += (1 - LAMBDA) * sign * error;
  }
  learner.update(rate);
  return squares / Math.max(1, positions.length);
}

/** `played` is told the error on each new match, which the network has not yet seen. */
export function fit(matches: number, seed: number, played: (number: number, error: number) => void): Float32Array {
  const generator = xoroshiro128plus(hash(seed, 0));
  const learner = new Learner(() => uniformFloat64(generator));
  const selfPlay = new SelfPlay(generator);
  const games: Game[] = [];
  for (let index = 0; index < matches; index++) {
    const rate = FIRST_RATE * (1 - index / matches);
    const game = (games[index % MEMORY] = selfPlay.play());
    played(index + 1, learn(learner, game, rate));
    for (let replay = 0; replay < REPLAYS; replay++) {
      learn(learner, games[uniformInt(generator, 0, games.length - 1)], rate);
    }
  }
  return learner.network.weights;
}
