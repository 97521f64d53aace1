/** A line for each roll: who rolled, what he needed and why, and what came of it. */
import { lowestBit } from '../bits.ts';
import { EVERY_TOTAL, Roll, type Cuts } from '../dice/dice.ts';
import { armourBonus, injuryBonus } from '../rules/block-result.ts';
import { foulTarget } from '../rules/foul.ts';
import { armourTarget } from '../rules/injury.ts';
import { measure, Range } from '../rules/ranges.ts';
import { attackStrength, BLOCK_DIE, blockerStrength, defenceStrength } from '../rules/strength.ts';
import { foulAssists, strengthOfTargets } from '../rules/strength.ts';
import * as targets from '../rules/targets.ts';
import { Skill } from '../skills/skills.ts';
import { squareInWords } from '../square.ts';
import type { Matter, StateView } from '../state/state.ts';
import { Ball, KickOffEvent, NOBODY, PlayerAction, type Player, type Side } from '../state/terms.ts';
import { explainModifier } from './modifiers.ts';
import { EVENT_EFFECTS, OUTCOMES } from './outcomes.ts';
import type { Line } from './story.ts';
import { counted, labelsOf, signed, team, WEATHER_LABELS, who, words, type Words } from './words.ts';

/** Dice that have been thrown, with what the rules said of them. */
export interface Thrown {
  readonly purpose: Roll;
  readonly faces: number[];
  readonly cuts: Cuts;
  /** These two are as `Listener.rollsFor` last gave them. */
  readonly player: Player;
  readonly figure: number;
  /** As `Listener.rollsAbout` gave them. */
  readonly about?: { readonly matter: Matter; readonly side: Side };
  /** Whether what is to be caught, or to land, has not scattered. */
  readonly onTarget: boolean;
  /** Whether the blocker has passed a Dauntless roll for this block. */
  readonly undaunted: boolean;
}

export const ROLL_LABELS = labelsOf(Roll);
const EVENT_LABELS = labelsOf(KickOffEvent);
const RANGE_LABELS: readonly string[] = ['quick pass', 'short pass', 'long pass', 'long bomb'];

const totalOf = ({ faces }: Thrown): number => faces.reduce((sum, face) => sum + face);

const noteOf = (reasons: readonly string[]): string | undefined => reasons.join(', ') || undefined;

function agility(s: StateView, player: Player, own: string, modifierIn: (s: StateView) => number): string[] {
  return [`AG ${s.ag(player)}`, ...explainModifier(s, modifierIn, own)];
}

function reasonsFor({ purpose, player, figure, onTarget }: Thrown, s: StateView): string[] {
  const square = s.square(player);
  switch (purpose) {
    case Roll.Dodge: {
      // The step that waits for the result holds the square that he has left.
      const from = s.second;
      const [stat, ...rest] = agility(s, player, 'dodge', (p) => targets.dodgeModifier(p, player, from, square));
      return [figure === targets.dodgeTarget(s, player, from, square) ? stat : `ST ${s.st(player)}`, ...rest];
    }
    case Roll.PickUp:
      if (s.has(player, Skill.BigHand)) return ['Big Hand'];
      return agility(s, player, 'pick-up', (p) => targets.pickUpModifier(p, player, square));
    case Roll.Catch:
      return agility(s, player, 'accurate', (p) => targets.catchModifier(p, player, square, onTarget));
    case Roll.Interception:
      return agility(s, player, 'interception', (p) => targets.interceptionModifier(p, player));
    case Roll.Landing:
      return agility(s, player, 'inaccurate', (p) => targets.landingModifier(p, player, square, onTarget));
    case Roll.Leap:
      return [`AG ${s.ag(player)}`];
    case Roll.GoForIt:
      return explainModifier(s, (p) => s.rules.goForIt - targets.goForItTarget(p), 'card');
    default:
      return [];
  }
}

/** A roll that passes or fails. */
function testLine(thrown: Thrown, s: StateView, need: number): Line {
  const { purpose, player, faces } = thrown;
  const low = purpose === Roll.Tentacles;
  const passed = totalOf(thrown) >= need !== low;
  const roll = { faces, target: low ? `under ${need}` : `${need}+`, passed };
  const outcome = OUTCOMES[purpose]?.[passed ? 0 : 1];
  if (!outcome) return { words: [ROLL_LABELS[purpose]], roll };
  return { words: words`${who(player)} ${outcome}`, roll, note: noteOf(reasonsFor(thrown, s)) };
}

function passLine(thrown: Thrown, s: StateView): Line {
  const { player, figure, faces } = thrown;
  const from = s.square(player);
  const range: Range = measure(from, s.passTarget);
  const teammate = s.action === PlayerAction.Pass && s.target !== NOBODY;
  const need = targets.passTarget(s, player, figure);
  const passed = faces[0] >= need;
  const missed = faces[0] > targets.highestFumble(s, player, figure) ? 'throws inaccurately' : 'fumbles';
  const reasons = agility(s, player, RANGE_LABELS[range], (p) =>
    targets.passModifier(p, player, from, range, teammate),
  );
  return {
    words: words`${who(player)} ${passed ? 'throws accurately' : missed}`,
    roll: { faces, target: `${need}+`, passed },
    note: noteOf(reasons),
  };
}

function strengthInWords(own: number, total: number): string {
  return `ST ${own}${total > own ? ` with ${counted(total - own, 'assist')}` : ''}`;
}

function blockLine({ purpose, player, figure, faces, undaunted }: Thrown, s: StateView): Line {
  const roll = { faces: faces.map((face) => BLOCK_DIE[face - 1]), block: true } as const;
  if (purpose === Roll.DivingTackle) return { words: words`${who(player)} dives at the dodger`, roll };
  const { target, secondTarget } = s;
  const theirs = strengthOfTargets(s, target, secondTarget);
  const own = blockerStrength(s, player, s.action === PlayerAction.Blitz && s.hasMoved, undaunted ? theirs : 0);
  const attack = strengthInWords(own, attackStrength(s, player, target, own, secondTarget));
  const defence = strengthInWords(theirs, defenceStrength(s, player, target, s.square(player), secondTarget));
  const reasons = [`${attack} against ${defence}`, ...(figure < 0 ? ['the defender picks'] : [])];
  const second = secondTarget === NOBODY ? [] : words` and ${who(secondTarget)}`;
  return { words: words`${who(player)} blocks ${who(target)}${second}`, roll, note: noteOf(reasons) };
}

/** A bonus to armour or injury: the blocker's skills by name, where they account for it. */
function harmReasons({ figure, player }: Thrown, s: StateView, bonusOf: typeof armourBonus): string[] {
  if (figure === 0) return [];
  const isBlocked = s.actor !== NOBODY && s.hasBlocked && (player === s.target || player === s.secondTarget);
  const fromBlocker = isBlocked ? bonusOf(s, s.actor) : 0;
  if (fromBlocker === 0 || fromBlocker > figure) return [`${signed(figure)} in all`];
  const named = explainModifier(s, (p) => bonusOf(p, s.actor), 'card');
  return figure === fromBlocker ? named : [...named, `${signed(figure - fromBlocker)} more`];
}

function armourLine(thrown: Thrown, need: number, reasons: string[], lead: Words): Line {
  const passed = totalOf(thrown) >= need;
  const roll = { faces: thrown.faces, target: `${need}+` };
  return { words: words`${lead}armour ${passed ? 'breaks' : 'holds'}`, roll, note: noteOf(reasons) };
}

function foulLine(thrown: Thrown, s: StateView): Line {
  const { player } = thrown;
  const assists = foulAssists(s, s.actor, player);
  const bonusIn = (p: StateView) => armourTarget(p, player) - foulTarget(p, s.actor, player);
  const reasons = [`AV ${s.av(player)}`, ...explainModifier(s, bonusIn, assists === 1 ? 'assist' : 'assists')];
  const lead = words`${who(s.actor)} fouls ${who(player)}, whose `;
  return armourLine(thrown, foulTarget(s, s.actor, player), reasons, lead);
}

function eventLine(thrown: Thrown): Line {
  const { matter, side } = thrown.about!;
  const { faces, figure } = thrown;
  const total = totalOf(thrown);
  const sentences: Record<Matter, Words> = {
    contest: words`${team(side)} totals ${total + figure}`,
    'turns lost': words`Both sides lose ${counted(total, 'turn')}`,
    'how many': words`The crowd goes for ${counted(total, 'player')} of ${team(side)}`,
    victim: words`The crowd picks on a player of ${team(side)}`,
  };
  const note = figure === 0 ? undefined : `${signed(figure)} support`;
  return { words: sentences[matter], roll: matter === 'victim' ? undefined : { faces }, note };
}

/** What a roll did to the ball, where that shows before the next roll. */
function flightInWords(purpose: Roll, before: StateView, after: StateView): string | undefined {
  const verb =
    purpose === Roll.ThrowInDistance ? 'is thrown in' : before.ballState === Ball.InAir ? 'drifts' : 'bounces';
  if (after.ballState === Ball.Out && before.ballState !== Ball.Out) return `The ball ${verb} out for a touchback`;
  if (after.ballState === Ball.InCrowd && purpose !== Roll.ThrowInDirection) return `The ball goes into the crowd`;
  return after.ball === before.ball ? undefined : `The ball ${verb} to ${squareInWords(after.ball)}`;
}

/** `s` is the position in which the dice were thrown, and `after` is the one in which they have had their first effect. */
export function rollLine(thrown: Thrown, s: StateView, after: StateView): Line {
  const { purpose, player, figure, faces, cuts } = thrown;
  const total = totalOf(thrown);
  const plain = (sentence: Words | string): Line => ({ words: words`${sentence}`, roll: { faces } });
  switch (purpose) {
    case Roll.Block:
    case Roll.DivingTackle:
      return blockLine(thrown, s);
    case Roll.Pass:
      return passLine(thrown, s);
    case Roll.Armour: {
      const reasons = [`AV ${s.av(player)}`, ...harmReasons(thrown, s, armourBonus)];
      return armourLine(thrown, armourTarget(s, player, figure), reasons, words`${who(player)}’s `);
    }
    case Roll.Foul:
      return foulLine(thrown, s);
    case Roll.Injury:
      return {
        words: words`Injury roll for ${who(player)}`,
        roll: { faces },
        note: noteOf(harmReasons(thrown, s, injuryBonus)),
      };
    case Roll.Toss:
      return { words: words`${team((total - 1) as Side)} wins the toss` };
    case Roll.Weather:
      return plain(`Weather: ${WEATHER_LABELS[after.weather].toLowerCase()}`);
    case Roll.KickOffTable:
      return { ...plain(`Kick-off table: ${EVENT_LABELS[total]}`), note: EVENT_EFFECTS[total as KickOffEvent] };
    case Roll.Casualty:
      return plain(words`Casualty table for ${who(player)}`);
    case Roll.Card:
      return plain('The card’s roll');
    case Roll.KickOffEvent:
      return eventLine(thrown);
    case Roll.Scatter:
    case Roll.KickDistance:
    case Roll.ThrowInDirection:
    case Roll.ThrowInDistance:
      return plain(
        flightInWords(purpose, s, after) ??
          (purpose === Roll.Scatter ? 'Direction of the scatter' : ROLL_LABELS[purpose]),
      );
    default: {
      if (purpose in OUTCOMES && figure !== 0) return testLine(thrown, s, figure);
      const isTest = cuts !== EVERY_TOTAL && cuts !== 0 && (cuts & (cuts - 1)) === 0;
      return isTest ? testLine(thrown, s, lowestBit(cuts)) : plain(ROLL_LABELS[purpose]);
    }
  }
}
