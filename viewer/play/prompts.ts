/** Puts each decision that the rules give to the person who must make it. */
import { leaguePrompt } from '../../env/league-match/prompt.ts';
import { squaresLeft } from '../../env/rules/movement.ts';
import { lengthOfKick, rerollChance, rollInQuestion, subjectOf } from '../../env/rules/question.ts';
import { decisionOf } from '../../env/rules/run.ts';
import type { StateView } from '../../env/state/state.ts';
import { Decision, isLeagueDecision, PlayerAction, type LeagueDecision } from '../../env/state/terms.ts';
import { ROLL_LABELS } from '../../env/story/roll-lines.ts';
import { counted, percent, who, words, type Word, type Words } from '../../env/story/words.ts';

const D = Decision;

const AIMS: Readonly<Partial<Record<PlayerAction, string>>> = {
  [PlayerAction.Blitz]: ', or an opponent to blitz',
  [PlayerAction.Pass]: ', or a team-mate to throw to',
  [PlayerAction.HandOff]: ', or a team-mate to hand off to',
  [PlayerAction.Foul]: ', or an opponent to foul',
};

function actionPrompt(him: Word, s: StateView): Words {
  if (s.action === PlayerAction.Block) return words`${him} blocks: choose an opponent.`;
  const left = squaresLeft(s);
  const free = Math.max(0, s.ma(s.actor) - s.squaresUsed);
  const beyond = left > free ? `, and may go for ${left - free} more` : '';
  const lacksBall = (s.action === PlayerAction.Pass || s.action === PlayerAction.HandOff) && s.carrier !== s.actor;
  const aim = s.hasBlocked || lacksBall ? '' : (AIMS[s.action] ?? '');
  return words`${him} has ${counted(free, 'square')}${beyond}. Choose a square${aim}.`;
}

function rerollPrompt(him: Word, s: StateView): Words {
  if (rerollChance(s) === 0) return words`Keep ${him}’s block dice, or roll them again?`;
  const roll = ROLL_LABELS[rollInQuestion(s)].toLowerCase();
  return words`${him} has failed his ${roll} roll. A re-roll would work ${percent(rerollChance(s))} of the time.`;
}

/** `him` is the player whom the decision concerns. */
const PROMPTS: Readonly<Record<Exclude<Decision, LeagueDecision>, (him: Word, s: StateView) => Words>> = {
  [D.None]: () => words`The match is over.`,
  [D.Toss]: () => words`You have won the toss. Will you kick or receive?`,
  [D.SetUp]: (_, s) =>
    words`Set up to ${s.decider === s.kicker ? 'kick' : 'receive'}: choose a formation, and click any player to move him.`,
  [D.PlacePlayer]: () => words`Choose a player from the reserves to bring on.`,
  [D.PlaceSquare]: (him) => words`Choose a square for ${him}.`,
  [D.KickTarget]: () => words`Kick off: choose the square to aim at.`,
  [D.HalveKick]: (_, s) => words`The kick will scatter ${counted(lengthOfKick(s), 'square')}. Use Kick to halve that?`,
  [D.QuickSnapPlayer]: () => words`Quick Snap! Each of your players may take one free step. Choose who is next.`,
  [D.QuickSnapStep]: (him) => words`Choose ${him}’s free step.`,
  [D.Touchback]: () => words`Touchback: choose who is given the ball, or with nobody standing, where it lies.`,
  [D.Turn]: () => words`Your turn: choose a player.`,
  [D.Action]: actionPrompt,
  [D.Reroll]: rerollPrompt,
  [D.BlockDie]: (him, s) => words`${him} blocks ${who(s.target)}. Pick the result.`,
  [D.Push]: (him) => words`Choose where ${him} is pushed.`,
  [D.FollowUp]: (him) => words`Does ${him} follow up?`,
  [D.PassTarget]: (him) => words`Choose the player or square that ${him} throws to.`,
  [D.HailMaryTarget]: (him) => words`Choose any square for ${him}’s Hail Mary. It will scatter.`,
  [D.TeammateTarget]: (him, s) => words`Choose where ${him} throws ${who(s.target)}.`,
  [D.Interceptor]: (him) => words`${him} is passing. Choose a player to try for the interception.`,
  [D.PassBlocker]: (him) => words`${him} is passing. Choose a player to move with Pass Block.`,
  [D.PassBlockStep]: (him) => words`Choose ${him}’s next step. He must end by the thrower, the catcher or the pass.`,
  [D.DumpOff]: (him) => words`${him} is about to be blocked. Choose a square for a Dump-Off, or keep the ball.`,
  [D.DivingCatch]: (him) => words`The pass is off target. ${him} may move one square with Diving Catch.`,
  [D.BreakTackle]: (him, s) => words`Does ${him} dodge with his ST of ${s.st(s.first)}? He may do so once a turn.`,
  [D.DivingTackle]: (him) => words`${him} has dodged away. Choose a player to make a Diving Tackle.`,
  [D.Shadowing]: (him) => words`${him} has dodged away. Choose a player to shadow him.`,
  [D.StandFirm]: (him) => words`${him} is being pushed. Does he Stand Firm?`,
  [D.SideStep]: (him) => words`${him} is being pushed, and may Side Step. Choose his square.`,
  [D.MultipleBlock]: (him) => words`${him} has Multiple Block. Choose a second opponent, whose ST adds to the first’s.`,
  [D.PilingOn]: (him) => words`Does ${him} pile on? He goes prone, and adds his ST to the armour roll.`,
  [D.FrenzyGoForIt]: (him, s) => words`${who(s.actor)} is in a Frenzy, but must go for it to block ${him} again.`,
};

export function promptOf(s: StateView): Words {
  const decision = decisionOf(s);
  return isLeagueDecision(decision) ? [leaguePrompt(s)] : PROMPTS[decision](who(subjectOf(s)), s);
}
