import { inWords, namesOf } from '../enum.ts';
import { SKILLS } from '../skills/skills.ts';
import { NOWHERE, xOf, yOf, type Square } from '../square.ts';
import { Ball, otherSide, Side, sideOf, Status, Weather } from '../state/terms.ts';
import type { Scene } from './scene.ts';
import type { Programme } from './story.ts';
import { entryOf, tagOf } from './words.ts';

const STATUS_NAMES = namesOf(Status);
const WEATHER_NAMES = namesOf(Weather);

/**
 * A scene as a scenario file. A scenario begins a turn of the home side, so when it is away's turn the teams change
 * ends, and keep the ids that the log gives them. A ball that is neither held nor at rest is left out.
 */
export function scenarioFileOf(programme: Programme, scene: Scene): Record<string, unknown> {
  const { pitch, teams, rules, title } = programme;
  const { active, figures, ball, ballState } = scene;
  const pointOf = (square: Square) => [active === Side.Home ? xOf(square) : pitch.width - 1 - xOf(square), yOf(square)];

  const sideEntry = (side: Side) => ({
    name: teams[side].name,
    rerolls: scene.rerolls[side],
    players: figures.flatMap(({ square, status, ma, st, ag, av, skills }, player) => {
      if (sideOf(player) !== side || square === NOWHERE) return [];
      const id = tagOf(player, entryOf(programme, player).number);
      const state = inWords(STATUS_NAMES[status]);
      return { id, at: pointOf(square), state, ma, st, ag, av, skills: skills.map((skill) => SKILLS[skill].name) };
    }),
  });

  const isUnderSomeone = ballState === Ball.Resting && figures.some(({ square }) => square === ball);
  const hasScored = ballState === Ball.Carried && isScoring(programme, scene);
  const isSettled = (ballState === Ball.Carried || ballState === Ball.Resting) && !isUnderSomeone && !hasScored;
  return {
    version: 1,
    description: `${title}: ${teams[Side.Home].name} v ${teams[Side.Away].name}`,
    rules,
    pitch: pitch.size,
    weather: inWords(WEATHER_NAMES[scene.weather], '-'),
    half: Math.min(2, Math.max(1, scene.half)),
    turn: Math.max(1, scene.turns[active]),
    score: [scene.score[active], scene.score[otherSide(active)]],
    ball: isSettled ? pointOf(ball) : undefined,
    home: sideEntry(active),
    away: sideEntry(otherSide(active)),
  };
}

function isScoring({ pitch }: Programme, { figures, ball }: Scene): boolean {
  const side = sideOf(figures.findIndex(({ square }) => square === ball));
  return xOf(ball) === (side === Side.Home ? pitch.width - 1 : 0);
}
