/** The kick-off table. Where both sides roll, the kickers roll first. */
import { Act, argumentOf, choosePlayer } from '../actions/action.ts';
import { bitsOf, lowestBit } from '../bits.ts';
import { Roll, rollTotal } from '../dice/dice.ts';
import { assistantCoachesPresent, cheerleadersPresent, fansPresent } from '../league-match/assets.ts';
import { neighbour } from '../square.ts';
import type { Matter, State } from '../state/state.ts';
import { Decision, Flag, KickOffEvent, NOBODY, otherSide, playerOf, SIDES, type Side } from '../state/terms.ts';
import { tossCoin } from './finish.ts';
import { rollInjury } from './injury.ts';
import { redeploy } from './set-up.ts';
import { defineChoice, type Step } from './step.ts';
import { advanceMarker, stopDrive } from './touchdown.ts';
import { beginTurn, hasTurnLeft } from './turn.ts';
import { rollWeather } from './weather.ts';

const TRIES_BEFORE_A_COIN = 3;

/** What a side adds to its dice. */
type Support = (s: State, side: Side) => number;

const cheering: Support = (s, side) => fansPresent(s, side) + cheerleadersPresent(s, side);

function roll(s: State, matter: Matter, side: Side, sides = 6): number {
  s.listener?.rollsAbout?.(matter, side, 0);
  return rollTotal(s.dice, Roll.KickOffEvent, 1, sides);
}

function showing(s: State, side: Side, dice: number, support: Support): number {
  const added = support(s, side);
  s.listener?.rollsAbout?.('contest', side, added);
  return rollTotal(s.dice, Roll.KickOffEvent, dice) + added;
}

/** How far the kickers' total is above the receivers'. */
function kickersLead(s: State, dice: number, support: Support): number {
  return showing(s, s.kicker, dice, support) - showing(s, otherSide(s.kicker), dice, support);
}

function contest(s: State, dice: number, support: Support): Side {
  for (let tries = 0; tries < TRIES_BEFORE_A_COIN; tries++) {
    const lead = kickersLead(s, dice, support);
    if (lead !== 0) return lead > 0 ? s.kicker : otherSide(s.kicker);
  }
  return tossCoin(s);
}

function gainReroll(s: State, side: Side): void {
  s.setRerolls(side, s.rerolls(side) + 1);
}

function riot(s: State): void {
  const lost = roll(s, 'turns lost', s.kicker);
  for (const side of SIDES) advanceMarker(s, side, lost);
  if (!SIDES.some((side) => hasTurnLeft(s, side))) stopDrive(s);
}

/** The side with less support, or both on a tie, has one player hurt, or D6 of them. */
function crowdTrouble(s: State, invasion: boolean): void {
  const lead = kickersLead(s, 2, fansPresent);
  if (lead <= 0) injureAtRandom(s, s.kicker, invasion);
  if (lead >= 0) injureAtRandom(s, otherSide(s.kicker), invasion);
}

function injureAtRandom(s: State, side: Side, invasion: boolean): void {
  const count = invasion ? roll(s, 'how many', side) : 1;
  const unhurt = bitsOf(s.onPitch(side));
  for (let hurt = 0; hurt < count && unhurt.length > 0; hurt++) {
    const [victim] = unhurt.splice(roll(s, 'victim', side, unhurt.length) - 1, 1);
    rollInjury(s, victim);
  }
}

const quickSnap: Step = defineChoice('quick snap', Decision.QuickSnapPlayer, {
  offer(s, options) {
    options.add(Act.Decline);
    for (let rest = s.onPitch(otherSide(s.kicker)) & ~s.withFlag(Flag.Acted); rest !== 0; rest &= rest - 1) {
      if (s.emptyAround(s.square(lowestBit(rest))) !== 0) options.add(choosePlayer(lowestBit(rest)));
    }
  },
  choose(s, action) {
    if (action === Act.Decline) return s.setFlagged(Flag.Acted, 0);
    const side = otherSide(s.kicker);
    s.ask(quickSnap, side, NOBODY);
    s.ask(quickSnapStep, side, playerOf(side, argumentOf(action)));
  },
});

const quickSnapStep = defineChoice('quick snap step', Decision.QuickSnapStep, {
  offer: (s, options, player) => options.addEach(Act.Step, s.emptyAround(s.square(player))),
  choose(s, action, player) {
    s.setFlag(player, Flag.Acted);
    s.move(player, neighbour(s.square(player), argumentOf(action)));
  },
});

const EFFECTS: Readonly<Record<KickOffEvent, (s: State) => void>> = {
  [KickOffEvent.Riot]: riot,
  [KickOffEvent.GetTheRef]: (s) => s.setRefereeCowed(contest(s, 2, fansPresent), true),
  [KickOffEvent.PerfectDefence]: (s) => redeploy(s, s.kicker),
  [KickOffEvent.CheeringFans]: (s) => gainReroll(s, contest(s, 1, cheering)),
  // The kick's scatter is given the event, and doubles its dice.
  [KickOffEvent.BadKick]: () => {},
  [KickOffEvent.ChangingWeather]: rollWeather,
  [KickOffEvent.QuickSnap]: (s) => s.ask(quickSnap, otherSide(s.kicker), NOBODY),
  [KickOffEvent.BrilliantCoaching]: (s) => gainReroll(s, contest(s, 1, assistantCoachesPresent)),
  [KickOffEvent.Blitz]: (s) => beginTurn(s, s.kicker),
  [KickOffEvent.ThrowARock]: (s) => crowdTrouble(s, false),
  [KickOffEvent.PitchInvasion]: (s) => crowdTrouble(s, true),
};

/** Delivers the event to the step on top of the stack, and plays it out before that step runs. */
export function rollKickOffTable(s: State): void {
  const event = rollTotal(s.dice, Roll.KickOffTable, 2) as KickOffEvent;
  s.listener?.kickOffEvent(event);
  s.deliver(event);
  EFFECTS[event](s);
}
