/** A coach's actions in words, for buttons, for the log, and for what a coach weighed. */
import { Act, argumentOf, declared, isDeclaration, kindOf, squareOf, type Action } from '../actions/action.ts';
import { describeAction, KINDS } from '../actions/kinds.ts';
import { CARDS } from '../cards/cards.ts';
import { playerNamed } from '../cards/effect.ts';
import type { Option, Weighing } from '../coach.ts';
import { CardUse, Staff } from '../league-match/terms.ts';
import type { Match } from '../match.ts';
import { subjectOf } from '../rules/question.ts';
import { decisionOf } from '../rules/run.ts';
import { formationsOf } from '../rules/set-up.ts';
import { LEAPS, neighbour, NOWHERE, squareAt, squareInWords, xOf, yOf, type Square } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { ACTION_LABELS, Decision, NOBODY, PlayerAction, type Player } from '../state/terms.ts';
import { placeInWords } from './change-lines.ts';
import { SPELL_LABELS } from './league-lines.ts';
import type { Candidate, Thought } from './story.ts';
import { capitalised, FACE_LABELS, labelsOf, who, words, type Words } from './words.ts';

const D = Decision;
const MOST_CANDIDATES = 5;

const YES_AND_NO: Readonly<Partial<Record<Decision, readonly [accept: string, decline: string]>>> = {
  [D.SetUp]: ['', 'Stay as we are'],
  [D.HalveKick]: ['Halve the kick', 'Let it fly'],
  [D.QuickSnapPlayer]: ['', 'Done'],
  [D.SideStep]: ['', 'Do not Side Step'],
  [D.DumpOff]: ['', 'Keep the ball'],
  [D.DivingCatch]: ['', 'Stay put'],
  [D.DivingTackle]: ['', 'Let him go'],
  [D.Shadowing]: ['', 'Let him go'],
  [D.CardTarget]: ['', 'Stay put'],
  [D.Reroll]: ['', 'No re-roll'],
  [D.FollowUp]: ['', 'Stay put'],
  [D.Interceptor]: ['', 'Do not intercept'],
  [D.PassBlocker]: ['', 'Done'],
  [D.BreakTackle]: ['Use Break Tackle', 'Dodge with AG'],
  [D.StandFirm]: ['Stand Firm', 'Be pushed'],
  [D.MultipleBlock]: ['', 'Block only one'],
  [D.PilingOn]: ['Pile on', 'Stay on his feet'],
  [D.FrenzyGoForIt]: ['Go for it, and block again', 'Stop'],
  [D.PlayCard]: ['', 'Not now'],
  [D.Apothecary]: ['Use the apothecary', 'Keep him for later'],
  [D.RaiseDead]: ['Raise him', 'Let him lie'],
  [D.PayStaff]: ['Pay to keep him', 'Let him go'],
};

const LABELS: Readonly<Partial<Record<Act, string>>> = {
  [Act.EndTurn]: 'End the turn',
  [Act.TeamReroll]: 'Team re-roll',
  [Act.ProReroll]: 'Try Pro',
  [Act.SkillReroll]: 'Re-roll with Pass',
  [Act.Throw]: 'Throw the ball',
  [Act.HailMary]: 'Throw a Hail Mary',
  [Act.PlaceFreely]: 'Set up by hand',
};

/** The kinds whose argument has a name. */
const NAMED: Readonly<Partial<Record<Act, readonly string[]>>> = {
  [Act.Die]: FACE_LABELS,
  [Act.Spell]: SPELL_LABELS,
  [Act.CardUse]: labelsOf(CardUse),
  [Act.Staff]: labelsOf(Staff),
};

const VERBS: Readonly<Partial<Record<Act, string>>> = {
  [Act.Step]: 'Step to',
  [Act.Leap]: 'Leap to',
  [Act.GoTo]: 'Go to',
  [Act.Push]: 'Push to',
  [Act.Block]: 'Block',
  [Act.Foul]: 'Foul',
  [Act.HandOff]: 'Hand off to',
  [Act.ThrowTeammate]: 'Throw',
  [Act.Gaze]: 'Gaze at',
};

const LINKS: Readonly<Partial<Record<PlayerAction, string>>> = {
  [PlayerAction.Pass]: ' to',
  [PlayerAction.HandOff]: ' to',
};

/** The player whom a legal action names, or `NOBODY`. */
export function playerIn(s: StateView, action: Action): Player {
  return KINDS[kindOf(action)].argument === 'slot' ? playerNamed(action, s.decider) : NOBODY;
}

/** The square that a legal action points at, or `NOWHERE`. */
export function squareIn(s: StateView, action: Action): Square {
  const argument = argumentOf(action);
  const from = () => s.square(subjectOf(s));
  switch (KINDS[kindOf(action)].argument) {
    case 'square':
      return squareOf(action);
    case 'direction':
      return neighbour(from(), argument);
    case 'leap':
      return squareAt(xOf(from()) + LEAPS[argument][0], yOf(from()) + LEAPS[argument][1]);
    default:
      return NOWHERE;
  }
}

/** A legal action, as an order such as "Push to [12, 7]". */
export function choiceInWords(s: StateView, action: Action): Words {
  const kind = kindOf(action);
  const decision = decisionOf(s);
  const player = playerIn(s, action);
  const square = squareIn(s, action);
  if (isDeclaration(action)) return words`${who(player)}: ${ACTION_LABELS[declared(action)]}`;
  if (player !== NOBODY) return [who(player)];
  if (kind === Act.Push && !s.isOnPitch(square)) return ['Into the crowd'];
  if (square !== NOWHERE) {
    if (decision === D.FollowUp) return words`Follow up to ${squareInWords(square)}`;
    return kind in VERBS ? words`${VERBS[kind]!} ${placeInWords(s, square)}` : placeInWords(s, square);
  }
  if (kind === Act.Card) return [`Play ${CARDS[argumentOf(action)].name}`];
  if (kind in NAMED) return [NAMED[kind]![argumentOf(action)]];
  if (kind === Act.Formation) return [capitalised(formationsOf(s, s.decider)[argumentOf(action)].name)];
  if (kind === Act.Accept || kind === Act.Decline) return [(YES_AND_NO[decision] ?? ['Yes', 'No'])[kind - Act.Accept]];
  if (kind === Act.EndAction) return [decision === D.Action ? 'End his action' : 'Done'];
  return [LABELS[kind] ?? capitalised(describeAction(action))];
}

/** What a coach said of one of its options. */
function candidateOf(s: StateView, { action, score, risk, aim = NOWHERE }: Option): Candidate {
  const figures = { score: Number(score.toPrecision(3)), risk: risk && Number(risk.toFixed(3)) };
  const player = playerIn(s, action);
  if (!isDeclaration(action) || !s.isOnPitch(aim)) {
    const square = player === NOBODY ? squareIn(s, action) : s.square(player);
    return { ...figures, words: choiceInWords(s, action), aim: square || undefined };
  }
  if (aim === s.square(player)) return { ...figures, words: words`${who(player)}: stay put`, player };
  const isFetch = aim === s.ball && s.carrier === NOBODY && s.playerAt(aim) === NOBODY;
  if (isFetch) return { ...figures, words: words`${who(player)}: fetch the ball`, player, aim };
  const link =
    s.playerAt(aim) === NOBODY
      ? declared(action) === PlayerAction.Move
        ? ' to'
        : ', toward'
      : LINKS[declared(action)];
  return { ...figures, words: words`${choiceInWords(s, action)}${link ?? ''} ${placeInWords(s, aim)}`, player, aim };
}

/** What a coach weighed at the decision in hand. It may be a user's, so options that make no sense are left out. */
export function thoughtOf(match: Match, { unit, options }: Weighing): Thought | undefined {
  const legal = match.legalActions('path');
  const sound = options.filter(({ action, score }) => legal.includes(action) && Number.isFinite(score));
  // Options that differ only in what the coach would do next read the same.
  const alike = Map.groupBy(sound, ({ action, aim }) => `${action} ${aim}`);
  const candidates = [...alike.values()].slice(0, MOST_CANDIDATES).map(([first]) => candidateOf(match.state, first));
  return candidates.length > 0 ? { side: match.side, unit: String(unit), candidates } : undefined;
}
