// A coach of your own, built on `balanced`. Whenever its carrier has an even chance to run the ball in, he tries at once.
import { declare, Decision, Flag, goTo, loadCoach, NOBODY, PlayerAction, Routes, sideOf, squareAt } from 'tacklezone';

const LEAST_CHANCE = 0.5;

const balanced = await loadCoach('balanced');
const routes = new Routes();

/** The square of the end zone that our carrier is likeliest to reach, if he is likely enough to. */
function goalOf({ state, side }) {
  if (state.carrier === NOBODY || sideOf(state.carrier) !== side) return undefined;
  routes.plan(state, state.carrier);
  const endZone = Array.from({ length: state.pitch.height }, (_, y) => squareAt(state.scoringColumn(side), y));
  const [best] = endZone.toSorted((a, b) => routes.chance(b) - routes.chance(a));
  return routes.chance(best) >= LEAST_CHANCE ? best : undefined;
}

/** The next action of the run, if there is one to make. */
function dash(view) {
  const { decision, state } = view;
  const choosing = decision === Decision.Turn && state.carrier !== NOBODY && !state.is(state.carrier, Flag.Acted);
  const running = decision === Decision.Action && state.actor === state.carrier;
  const goal = choosing || running ? goalOf(view) : undefined;
  if (goal === undefined) return undefined;
  return running ? goTo(goal) : declare(PlayerAction.Move, state.carrier);
}

export function decide(view) {
  const action = dash(view);
  return view.legalActions('path').includes(action) ? action : balanced.decide(view);
}
