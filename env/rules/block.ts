/**
 * A block, up to the choice of a die: (1) a square of movement on a Blitz, (2) Multiple Block, (3) Dump-Off,
 * (4) Foul Appearance, (5) Dauntless, (6) the dice. `block-result.ts` plays out the result. The blocker is the actor.
 */
import { Act, argumentOf } from '../actions/action.ts';
import { lowestBit } from '../bits.ts';
import { Card } from '../cards/cards.ts';
import { offerCard, PLAYED } from '../cards/play.ts';
import { Roll } from '../dice/dice.ts';
import { offerDumpOff } from '../skills/dump-off.ts';
import { Skill } from '../skills/skills.ts';
import { distance, neighbour } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { PlayerTally, Tally } from '../state/tallies.ts';
import { Decision, Face, Flag, NOBODY, only, otherSide, PlayerAction } from '../state/terms.ts';
import type { Faces, Player, Players } from '../state/terms.ts';
import { playResult } from './block-result.ts';
import { goForIt, spendSquares, squaresLeft } from './movement.ts';
import { attempt, Result } from './rerolls.ts';
import { acceptOrDecline, defineChoice, defineStep } from './step.ts';
import { blockDice, blockerStrength, blockTargets, strengthOfTargets } from './strength.ts';

const FOUL_APPEARANCE_TARGET = 2;
const HIGHEST_2D6 = 12;

export function block(s: State, target: Player): void {
  s.hasBlocked = true;
  s.setFlagged(Flag.DumpedOff, 0);
  payAndBlock(s, target, s.has(s.actor, Skill.MultipleBlock));
}

/** On a Block action nobody Goes For It, and the squares only count Frenzy's blocks. */
function payAndBlock(s: State, target: Player, mayTakeTwo: boolean): void {
  s.target = target;
  s.push(blockEnded);
  s.push(declared);
  if (mayTakeTwo) s.ask(multipleBlock, s.active, s.actor);
  if (spendSquares(s, 1) > 0 && s.action === PlayerAction.Blitz) s.push(goForIt, s.actor);
}

function targets(s: StateView): Players {
  return only(s.target) | only(s.secondTarget);
}

const multipleBlock = defineChoice('multiple block', Decision.MultipleBlock, {
  offer(s, options, blocker) {
    if (!s.isStanding(blocker)) return;
    options.add(Act.Decline);
    const square = s.square(blocker);
    for (let rest = blockTargets(s, blocker, square); rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      if (distance(neighbour(square, direction), s.square(s.target)) === 1) options.add(Act.Block + direction);
    }
  },
  choose(s, action, blocker) {
    if (action === Act.Decline) return;
    s.uses(blocker, Skill.MultipleBlock);
    s.secondTarget = s.playerAt(neighbour(s.square(blocker), argumentOf(action)));
  },
});

const declared = defineStep('block declared', (s) => {
  if (!s.isStanding(s.actor)) return;
  if ((targets(s) & only(s.carrier) & s.withSkill(Skill.DumpOff)) === 0) return faceTargets(s);
  s.push(dumpedOff);
  offerDumpOff(s);
});

const dumpedOff = defineStep('block resumed', faceTargets);

function faceTargets(s: State): void {
  const repulsive = targets(s) & s.withSkill(Skill.FoulAppearance);
  if (repulsive === 0) return summonCourage(s);
  s.uses(lowestBit(repulsive), Skill.FoulAppearance);
  s.push(faced);
  attempt(s, Roll.FoulAppearance, s.actor, FOUL_APPEARANCE_TARGET);
}

const faced = defineStep('foul appearance rolled', (s, _, __, result) => {
  if (result === Result.Passed) summonCourage(s);
});

function summonCourage(s: State): void {
  const { actor } = s;
  const against = strengthOfTargets(s, s.target, s.secondTarget);
  if (against <= s.st(actor) || against >= HIGHEST_2D6 || !s.uses(actor, Skill.Dauntless)) return strike(s, 0);
  s.push(dared, against);
  attempt(s, Roll.Dauntless, actor, against + 1);
}

const dared = defineStep('dauntless rolled', (s, against, _, result) => {
  strike(s, result === Result.Passed ? against : 0);
});

function strike(s: State, undaunted: number): void {
  const { actor, active } = s;
  s.addTally(active, Tally.Blocks);
  s.addPlayerTally(actor, PlayerTally.Blocks);
  if (!offerCard(s, active, Card.Obliteration, obliterationOffered, actor, undaunted)) rollDice(s, undaunted);
}

const obliterationOffered = defineStep('obliteration offered', (s, _, undaunted, card) => {
  if (card === PLAYED) playResult(s, Face.DefenderDown);
  else rollDice(s, undaunted);
});

function rollDice(s: State, undaunted: number): void {
  const { actor, active } = s;
  const strength = blockerStrength(s, actor, s.action === PlayerAction.Blitz && s.hasMoved, undaunted);
  const dice = blockDice(s, actor, s.target, s.square(actor), strength, s.secondTarget);
  s.ask(pickDie, dice > 0 ? active : otherSide(active), actor, dice);
  attempt(s, Roll.Block, actor, dice);
}

const pickDie = defineChoice('block die', Decision.BlockDie, {
  offer: (_, options, _blocker, _dice, faces: Faces) => options.addEach(Act.Die, faces),
  choose: (s, action) => playResult(s, argumentOf(action) as Face),
});

/** Frenzy blocks again while he has movement. Past his MA that takes a Blitz, and the coach's consent. */
const blockEnded = defineStep('block ended', (s) => {
  const { actor, target } = s;
  const frenzied = s.is(actor, Flag.Frenzied) && !s.turnOver && distance(s.square(actor), s.square(target)) === 1;
  s.clearFlag(actor, Flag.Frenzied);
  s.target = s.secondTarget = NOBODY;
  if (frenzied && s.squaresUsed < s.ma(actor)) payAndBlock(s, target, false);
  else if (s.action === PlayerAction.Block) s.actionOver = true;
  else if (frenzied && squaresLeft(s) > 0) s.ask(frenzyGoForIt, s.active, target);
});

const frenzyGoForIt = defineChoice('frenzy going for it', Decision.FrenzyGoForIt, {
  offer: acceptOrDecline,
  choose(s, action, target) {
    if (action === Act.Accept) payAndBlock(s, target, false);
  },
});
