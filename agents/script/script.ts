import { Act, declare, type Action } from '../../env/actions/action.ts';
import { Card } from '../../env/cards/cards.ts';
import type { Coach, Weighing } from '../../env/coach.ts';
import type { Deployment } from '../../env/lineup.ts';
import { Decision, isLeagueDecision, type LeagueDecision } from '../../env/state/terms.ts';
import type { View } from '../../env/view.ts';
import { nextAction } from './action.ts';
import * as block from './block-choices.ts';
import { bestOf, type Judge } from './choose.ts';
import * as kickOff from './kick-off.ts';
import { dash } from './league/dash.ts';
import { decideLeague } from './league/decide.ts';
import { willPlay } from './league/timing.ts';
import { notePlan } from './notes.ts';
import { Outlook } from './outlook.ts';
import * as reaction from './reactions.ts';
import { chooseReroll } from './rerolls.ts';
import type { Settings } from './settings.ts';
import { nextPlan } from './turn.ts';
import { weighAnswers, weighPlans } from './weigh.ts';
import { WEIGHTS, type Weights } from './weights.ts';

const D = Decision;
type Planned = (typeof D)['None' | 'Turn' | 'Action' | 'Reroll' | 'Toss' | 'SetUp' | 'KickTarget' | 'BreakTackle'];

/** The decisions that are made by scoring each legal action. */
const JUDGES: Readonly<Record<Exclude<Decision, Planned | LeagueDecision>, Judge>> = {
  [D.PlacePlayer]: kickOff.judgePlace,
  [D.PlaceSquare]: kickOff.judgePlace,
  [D.HalveKick]: kickOff.judgeHalveKick,
  [D.QuickSnapPlayer]: kickOff.judgeSnapPlayer,
  [D.QuickSnapStep]: kickOff.judgeSnapStep,
  [D.Touchback]: kickOff.judgeTouchback,
  [D.BlockDie]: block.judgeDie,
  [D.Push]: block.judgePush,
  [D.SideStep]: block.judgePush,
  [D.StandFirm]: block.judgeStandFirm,
  [D.FollowUp]: block.judgeFollowUp,
  [D.MultipleBlock]: block.judgeMultipleBlock,
  [D.PilingOn]: block.judgePilingOn,
  [D.FrenzyGoForIt]: block.judgeFrenzy,
  [D.PassTarget]: reaction.judgeThrow,
  [D.HailMaryTarget]: reaction.judgeThrow,
  [D.TeammateTarget]: reaction.judgeThrow,
  [D.Interceptor]: reaction.judgeInterceptor,
  [D.PassBlocker]: reaction.judgePassBlocker,
  [D.PassBlockStep]: reaction.judgePassBlockStep,
  [D.DumpOff]: reaction.judgeDumpOff,
  [D.DivingCatch]: reaction.judgeDivingCatch,
  [D.DivingTackle]: reaction.judgeDivingTackle,
  [D.Shadowing]: reaction.judgeShadowing,
};

/** The one scripted coach, whose settings give every style. It draws no random numbers. */
export class ScriptedCoach implements Coach {
  readonly #outlook: Outlook;
  readonly #formations = new WeakMap<readonly Deployment[], number>();

  constructor(settings: Settings, weights: Weights = WEIGHTS) {
    this.#outlook = new Outlook(settings, weights);
  }

  decide(view: View): Action {
    const { decision } = view;
    if (isLeagueDecision(decision)) return decideLeague(view);
    const o = this.#outlook.look(view);
    switch (decision) {
      case D.Turn: {
        const plan = dash(o, view) ?? nextPlan(o);
        if (!plan) return Act.EndTurn;
        notePlan(o.s, o.notes, plan);
        return declare(plan.action, plan.player);
      }
      case D.Action:
        return nextAction(o);
      case D.Reroll:
        return chooseReroll(o, view.legalActions());
      case D.Toss:
        return o.settings.toss === 'kick' ? Act.Kick : Act.Receive;
      case D.SetUp:
        return kickOff.setUp(o, this.#formations);
      case D.KickTarget:
        return willPlay(o, view, Card.MagicFoot) ? kickOff.aimAtCorner(o) : kickOff.aimKick(o);
      case D.BreakTackle:
        // Routes count on it at the first dodge that it helps.
        return Act.Accept;
      case D.None:
        throw new Error('The match is over, so there is nothing to decide.');
      default:
        return bestOf(o, view.legalActions(), JUDGES[decision]);
    }
  }

  weigh(view: View): Weighing | undefined {
    const o = this.#outlook.look(view);
    if (view.decision === D.Turn) return weighPlans(o);
    const judge = (JUDGES as Partial<Record<Decision, Judge>>)[view.decision];
    return judge && weighAnswers(o, view.legalActions(), judge, this.decide(view));
  }
}
