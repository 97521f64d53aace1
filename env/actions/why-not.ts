/** Puts into words why an action was refused. It only explains: what is legal is decided by the rules' own offers. */
import { hasBit } from '../bits.ts';
import { inWords, namesOf } from '../enum.ts';
import { quoted } from '../input/input-error.ts';
import { mayBlock, mayMove, mustBlock, readyPlayers } from '../rules/may-act.ts';
import { decisionOf } from '../rules/run.ts';
import { mayLeap } from '../rules/targets.ts';
import { Skill } from '../skills/skills.ts';
import { DX, DY, LEAPS, squareAt, xOf, yOf } from '../square.ts';
import type { StateView } from '../state/state.ts';
import { ACTION_LABELS, Decision, Flag, PlayerAction, playerOf, SIDE_NAMES, Status } from '../state/terms.ts';
import { Act, ACTION_COUNT, argumentOf, declared, isDeclaration, kindOf, squareOf } from './action.ts';
import type { Action, ActionMode } from './action.ts';
import { IllegalActionError } from './illegal-action.ts';
import { describeAction, isAction } from './kinds.ts';

const DECISION_NAMES = namesOf(Decision);
const STATUS_NAMES = namesOf(Status);
const MOST_LISTED = 6;

function whyNotDeclare(s: StateView, declaration: Action): string {
  const player = playerOf(s.active, argumentOf(declaration));
  const action = declared(declaration);
  if (s.is(player, Flag.Acted)) return 'he has already acted this turn';
  if (s.status(player) === Status.Reserve) return 'he is in Reserves';
  if (s.status(player) === Status.Absent) return 'the team has no player in that slot';
  if (s.status(player) === Status.Casualty) return 'he is a casualty';
  if (!hasBit(readyPlayers(s), player)) return `he is ${inWords(STATUS_NAMES[s.status(player)])}`;
  if ((action === PlayerAction.HandOff && !s.rules.handOffs) || (action === PlayerAction.Foul && !s.rules.fouls)) {
    return `the ruleset has no ${ACTION_LABELS[action]} action`;
  }
  if (action >= PlayerAction.Blitz && s.actionsLeft(action) === 0)
    return `this turn's ${ACTION_LABELS[action]} has been used`;
  if ((readyPlayers(s) & s.withSkill(Skill.WildAnimal)) !== 0)
    return 'a Wild Animal must act first, and block if he can';
  return s.isStanding(player) ? 'no standing opponent is next to him' : 'he is prone';
}

function whyNotMove(s: StateView, x: number, y: number): string {
  if (s.action === PlayerAction.Block) return 'a Block action allows no movement';
  if (s.is(s.actor, Flag.MindBlown)) return 'Mind Blow holds him';
  if (s.is(s.actor, Flag.Held)) return 'Tentacles hold him';
  if (!mayMove(s)) return 'he has no movement left';
  if (!s.contains(x, y)) return 'that square is off the pitch';
  return s.isEmpty(squareAt(x, y)) ? 'he has too little movement left to get there' : 'that square is occupied';
}

function whyNotDo(s: StateView, needed: PlayerAction, withBall: boolean, otherwise: string): string {
  if (s.action !== needed) return `he declared a ${ACTION_LABELS[s.action]} action, not a ${ACTION_LABELS[needed]}`;
  return withBall && s.carrier !== s.actor ? 'he does not hold the ball' : otherwise;
}

function whyNotAct(s: StateView, action: Action): string | undefined {
  if (mustBlock(s)) return 'a Wild Animal must block';
  const x = xOf(s.square(s.actor));
  const y = yOf(s.square(s.actor));
  const argument = argumentOf(action);
  switch (kindOf(action)) {
    case Act.EndTurn:
      return "the player's action must end first";
    case Act.Step:
      return whyNotMove(s, x + DX[argument], y + DY[argument]);
    case Act.Leap:
      return mayLeap(s, s.actor)
        ? whyNotMove(s, x + LEAPS[argument][0], y + LEAPS[argument][1])
        : 'he has no Leap to use';
    case Act.GoTo:
      return whyNotMove(s, xOf(squareOf(action)), yOf(squareOf(action)));
    case Act.Block:
      if (mayBlock(s)) return 'no standing opponent is there';
      return s.hasBlocked
        ? 'he has already blocked'
        : whyNotDo(s, PlayerAction.Blitz, false, 'he has no movement left');
    case Act.Foul:
      return whyNotDo(s, PlayerAction.Foul, false, 'no prone or stunned opponent is there');
    case Act.HandOff:
      return whyNotDo(s, PlayerAction.HandOff, true, 'no team-mate who could catch it is there');
    case Act.Throw:
    case Act.HailMary:
      return whyNotDo(s, PlayerAction.Pass, true, 'that takes Hail Mary Pass, and no Blizzard');
    case Act.ThrowTeammate:
      return whyNotDo(
        s,
        PlayerAction.Pass,
        false,
        'that takes Throw Teammate, and a standing team-mate with Right Stuff',
      );
    default:
      return undefined;
  }
}

/** The reason alone, as a clause. `legal` is as the caller numbers actions. */
export function whyNot(s: StateView, action: Action, mode: ActionMode, legal: Uint16Array): string {
  const decision = decisionOf(s);
  if (decision === Decision.None) return 'the match is over';
  if (action >= Act.GoTo && mode === 'square') return 'it is a path action, and these are square actions';
  if (decision === Decision.Turn && isDeclaration(action)) return whyNotDeclare(s, action);
  const particular = decision === Decision.Action ? whyNotAct(s, action) : undefined;
  if (particular) return particular;
  if (kindOf(action) === Act.Square && decision >= Decision.PassTarget && decision <= Decision.TeammateTarget) {
    return "that square is out of range, off the pitch, or the thrower's own";
  }

  const listed = Array.from(legal.subarray(0, MOST_LISTED), (each) => `${each} (${describeAction(each)})`).join(', ');
  const more = legal.length > MOST_LISTED ? ` and ${legal.length - MOST_LISTED} more` : '';
  return `${SIDE_NAMES[s.decider]} has the "${inWords(DECISION_NAMES[decision])}" decision to make, from ${listed}${more}`;
}

/** `given` is the action as the caller numbered it, which `Env` may have mirrored into `action`. */
export function illegalAction(
  s: StateView,
  action: Action,
  mode: ActionMode,
  legal: Uint16Array,
  given: unknown = action,
): IllegalActionError {
  if (!isAction(given)) {
    return new IllegalActionError(`An action is a whole number from 0 to ${ACTION_COUNT - 1}, not ${quoted(given)}.`);
  }
  return new IllegalActionError(
    `Action ${given} (${describeAction(given)}) is illegal: ${whyNot(s, action, mode, legal)}.`,
  );
}
