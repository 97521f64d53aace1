/** Setting up, by a formation or player by player. Those who may take the field are flagged `Deploying` meanwhile. */
import type { ActionList } from '../actions/action-list.ts';
import { Act, argumentOf, chooseSquare, squareOf } from '../actions/action.ts';
import { countBits, lowestBit } from '../bits.ts';
import type { ValueOf } from '../enum.ts';
import type { Deployment } from '../lineup.ts';
import { wideZoneOf } from '../pitch.ts';
import { Skill } from '../skills/skills.ts';
import { squareAt, xOf, yOf, type Square } from '../square.ts';
import type { State, StateView } from '../state/state.ts';
import { Decision, Flag, NOBODY, otherSide, playerOf, playersOf, sideOf, SLOTS, Status } from '../state/terms.ts';
import type { Players, Side } from '../state/terms.ts';
import { finishMatch } from './finish.ts';
import { defineChoice, defineStep, type Step } from './step.ts';

/** A set-up's second argument. A redeployment moves those on the pitch, all of them, and brings on nobody. */
const Kind = { Fresh: 0, Redeployment: 1 } as const;
type Kind = ValueOf<typeof Kind>;

/** The formations that the side may name for this drive. */
export function formationsOf(s: StateView, side: Side): readonly Deployment[] {
  const { attack, defence } = s.fixture.lineups[side];
  return side === s.kicker ? defence : attack;
}

export function sendToReserves(s: State, players: Players): void {
  for (let rest = players; rest !== 0; rest &= rest - 1) s.remove(lowestBit(rest), Status.Reserve);
}

export const setUp = defineStep('set up', (s, side: Side) => {
  const missing = s.withFlag(Flag.Exhausted) | s.withFlag(Flag.Rooted);
  begin(s, side, s.withStatus(Status.Reserve) & playersOf(side) & ~missing, Kind.Fresh);
});

export function redeploy(s: State, side: Side): void {
  begin(s, side, s.onPitch(side), Kind.Redeployment);
}

function begin(s: State, side: Side, available: Players, kind: Kind): void {
  s.setFlagged(Flag.Deploying, available);
  s.push(deployed, side);
  if (available !== 0) s.ask(formationChoice, side, NOBODY, side, kind);
}

const slots = new Uint8Array(SLOTS);

const formationChoice = defineChoice('formation', Decision.SetUp, {
  offer(s, options, _, side: Side, kind) {
    if (kind === Kind.Redeployment) options.add(Act.Decline);
    else if (countBits(s.withFlag(Flag.Deploying)) < s.pitch.fewestOnLine) options.add(Act.Concede);
    if (s.fixture.freeSetUp) options.add(Act.PlaceFreely);
    options.addEach(Act.Formation, (1 << formationsOf(s, side).length) - 1);
  },
  choose(s, action, _, side: Side, kind) {
    if (action === Act.Decline) return;
    if (action === Act.Concede) return concede(s, side);
    sendToReserves(s, s.onPitch(side));
    if (action === Act.PlaceFreely) return s.ask(playerChoice, side, NOBODY, side, kind);

    const formation = formationsOf(s, side)[argumentOf(action)];
    const count = formation.assign(s.withFlag(Flag.Deploying) >>> (side * SLOTS), slots);
    for (let place = 0; place < count; place++) {
      const { depth, y } = formation.places[place];
      s.place(playerOf(side, slots[place]), squareAt(s.columnAtDepth(side, depth), y));
    }
  },
});

function concede(s: State, loser: Side): void {
  const winner = otherSide(loser);
  s.setScore(winner, Math.max(s.score(winner), s.score(loser) + 1));
  s.setConceded(loser);
  finishMatch(s);
}

export function isOnLine(s: StateView, side: Side, square: Square): boolean {
  return xOf(square) === s.columnAtDepth(side, 0) && wideZoneOf(s.pitch, yOf(square)) === 0;
}

const deployed = defineStep('deployed', (s, side: Side) => {
  s.setFlagged(Flag.Deploying, 0);
  if (side !== s.kicker) return;
  s.mayHalveKick = false;
  for (let rest = s.withSkill(Skill.Kick) & s.onPitch(side); rest !== 0; rest &= rest - 1) {
    const square = s.square(lowestBit(rest));
    if (wideZoneOf(s.pitch, yOf(square)) === 0 && !isOnLine(s, side, square))
      s.mayHalveKick = s.uses(lowestBit(rest), Skill.Kick);
  }
});

function countPlaced(s: StateView, side: Side, where: (square: Square) => boolean): number {
  let count = 0;
  for (let rest = s.onPitch(side); rest !== 0; rest &= rest - 1) if (where(s.square(lowestBit(rest)))) count++;
  return count;
}

/** How many more the side could bring on. */
function room(s: StateView, side: Side): number {
  return Math.min(s.pitch.size, countBits(s.withFlag(Flag.Deploying))) - countBits(s.onPitch(side));
}

function missingOnLine(s: StateView, side: Side): number {
  const needed = Math.min(s.pitch.fewestOnLine, countBits(s.withFlag(Flag.Deploying)));
  return needed - countPlaced(s, side, (square) => isOnLine(s, side, square));
}

const playerChoice: Step = defineChoice('place player', Decision.PlacePlayer, {
  offer(s, options, _, side: Side, kind) {
    if (room(s, side) === 0) return;
    if (kind === Kind.Fresh && missingOnLine(s, side) <= 0) options.add(Act.EndAction);
    options.addSlots(Act.Player, s.withFlag(Flag.Deploying) & ~s.onPitch(side));
  },
  choose(s, action, _, side: Side, kind) {
    if (action === Act.EndAction) return;
    s.ask(playerChoice, side, NOBODY, side, kind);
    s.ask(squareChoice, side, playerOf(side, argumentOf(action)));
  },
});

/** Offers only squares from which the set-up can still be finished legally. */
function offerPlaces(s: StateView, options: ActionList, side: Side): void {
  const { pitch } = s;
  const lineOnly = missingOnLine(s, side) >= room(s, side);
  for (let y = 0; y < pitch.height; y++) {
    const zone = wideZoneOf(pitch, y);
    const inZone = countPlaced(s, side, (square) => wideZoneOf(pitch, yOf(square)) === zone);
    if (zone !== 0 && inZone >= pitch.mostInWideZone) continue;
    for (let x = 0; x < pitch.width; x++) {
      const square = squareAt(x, y);
      const allowed = lineOnly ? isOnLine(s, side, square) : s.halfOf(square) === side;
      if (allowed && s.isEmpty(square)) options.add(chooseSquare(square));
    }
  }
}

const squareChoice = defineChoice('place square', Decision.PlaceSquare, {
  offer: (s, options, player) => offerPlaces(s, options, sideOf(player)),
  choose: (s, action, player) => s.place(player, squareOf(action)),
});
