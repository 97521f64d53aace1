/** Whether to roll again. */
import { Act, type Action } from '../../env/actions/action.ts';
import { countBits, lowestBit } from '../../env/bits.ts';
import { chanceOf2D6, chanceOfD6, Roll } from '../../env/dice/dice.ts';
import { diceRolled, facesShown, rerollTarget, rollInQuestion, subjectOf } from '../../env/rules/question.ts';
import { teamRerollsLeft } from '../../env/rules/rerolls.ts';
import { fellsBlocker, fellsTarget } from '../../env/rules/strength.ts';
import { mostGoForIts, PRO_TARGET } from '../../env/rules/targets.ts';
import { Skill } from '../../env/skills/skills.ts';
import { NOWHERE } from '../../env/square.ts';
import { PlayerAction, type Face } from '../../env/state/terms.ts';
import { currentMatchup } from './block-choices.ts';
import { Note } from './notes.ts';
import type { Outlook } from './outlook.ts';
import { heldValue, looseValue, shareOf, touchdownValue } from './prospects.ts';
import { fallCost } from './worth.ts';

/** What is left of our claim on a dropped ball, once they have the next move. */
const SHARE_AFTER_TURNOVER = 0.8;
/** What is left of a dropped ball's cost while a team-mate may yet fetch it. */
const STILL_TO_FETCH = 0.5;
/** The share of a last-turn plan's points that rests on its having a re-roll. */
const RESTS_ON_REROLL = 0.25;

/** What is lost with the rest of the turn. */
function turnoverCost(o: Outlook): number {
  const { weights, notes } = o;
  return weights.idlePlayer * countBits(o.ready & ~o.noted(Note.Idle)) + notes[Note.Pending];
}

/** What is lost if the roll leaves the ball on the ground. */
function ballCost(o: Outlook): number {
  const { s, focus } = o;
  const player = subjectOf(s);
  const kept =
    o.toGo(focus) <= s.ma(player) + mostGoForIts(s, player)
      ? touchdownValue(o)
      : heldValue(o, o.toGo(focus), s.ma(player));
  return o.weights.rerollBall * (kept - looseValue(o, focus, SHARE_AFTER_TURNOVER * shareOf(o, focus)));
}

/** Dropping a pass or a hand-off loses the turn. Dropping a ball that bounces does not, and it may be lost already. */
function costOfDropping(o: Outlook): number {
  const { action, turnOver } = o.s;
  if (turnOver) return ballCost(o);
  const sent = action === PlayerAction.Pass || action === PlayerAction.HandOff;
  return sent ? ballCost(o) + turnoverCost(o) : STILL_TO_FETCH * ballCost(o);
}

/** The points gained by throwing the block dice again. */
function gainOfBlockDice(o: Outlook): number {
  const { s } = o;
  const dice = diceRolled(s);
  const matchup = currentMatchup(o);
  const stake = turnoverCost(o);
  let picked = dice > 0 ? -Infinity : Infinity;
  for (let rest = facesShown(s); rest !== 0; rest &= rest - 1) {
    const face = lowestBit(rest) as Face;
    const value = matchup.valueOf(face) - (fellsBlocker(s, face, s.actor) ? stake : 0);
    picked = dice > 0 ? Math.max(picked, value) : Math.min(picked, value);
  }
  return matchup.throwOf(dice) - matchup.risk * stake - picked;
}

function gainOfRolling(o: Outlook): number {
  const { s, weights, notes } = o;
  const player = subjectOf(s);
  const need = rerollTarget(s);
  switch (rollInQuestion(s)) {
    case Roll.Block:
      return gainOfBlockDice(o);
    case Roll.DivingTackle:
      return fellsTarget(s, lowestBit(facesShown(s)) as Face, player, s.actor) ? 0 : weights.prone;
    case Roll.Dodge:
    case Roll.GoForIt:
    case Roll.Leap:
    case Roll.Landing: {
      if (rollInQuestion(s) === Roll.Dodge && s.has(player, Skill.StandFirm)) return weights.shove;
      const afterBall = notes[Note.Target] === s.ball && s.ball !== NOWHERE ? ballCost(o) / 2 : 0;
      const ball = player === s.carrier ? ballCost(o) : afterBall;
      return chanceOfD6(need) * (fallCost(o, player) + turnoverCost(o) + ball);
    }
    case Roll.Catch:
      return chanceOfD6(need) * costOfDropping(o);
    case Roll.PickUp:
    case Roll.Pass:
    case Roll.HailMary:
    case Roll.SafeThrow:
    case Roll.AlwaysHungry:
      return chanceOfD6(need) * (ballCost(o) + turnoverCost(o));
    case Roll.Dauntless:
      return chanceOf2D6(need) * weights.prone;
    default:
      return player === s.carrier ? ballCost(o) / 4 : weights.prone / 2;
  }
}

/** In the last turn of a half re-rolls are free, but for the only one that a plan which was put off could use. */
function priceOfTeamReroll(o: Outlook): number {
  const { s, notes } = o;
  const isLast = teamRerollsLeft(s, o.side) === 1 || s.rerollsThisTurn + 1 === s.rules.rerollsPerTurn;
  const promised = o.turnsLeft === 0 && isLast && !s.turnOver ? RESTS_ON_REROLL * notes[Note.Pending] : 0;
  return o.rerollPrice + o.weights.leastReroll + promised;
}

/** Skills cost nothing, so they are used whenever rolling again gains anything. The team's re-rolls have a price. */
export function chooseReroll(o: Outlook, legal: Uint16Array): Action {
  if (legal.includes(Act.SkillReroll)) return Act.SkillReroll;
  const gain = gainOfRolling(o);
  if (gain <= 0) return Act.Decline;
  const byPro = legal.includes(Act.ProReroll) ? gain * chanceOfD6(PRO_TARGET) : 0;
  if (legal.includes(Act.TeamReroll) && gain - priceOfTeamReroll(o) > byPro) return Act.TeamReroll;
  return byPro > 0 ? Act.ProReroll : Act.Decline;
}
