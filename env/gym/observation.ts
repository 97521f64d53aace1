/**
 * The form of an observation: planes, then a row for each player, then the situation. It is from one side's point of
 * view, with x mirrored for the away side, so that "own" players always attack to the right.
 */
import { CELLS } from '../actions/action.ts';
import type { ValueOf } from '../enum.ts';
import { Flag, PLAYERS } from '../state/terms.ts';

/** Raised whenever a byte's place or meaning changes. */
export const OBSERVATION_VERSION = 2;

export const Plane = { Own: 0, Opposing: 1, OwnZones: 2, OpposingZones: 3, Ball: 4, Focus: 5 } as const;
export type Plane = ValueOf<typeof Plane>;

export const PLANE_MEANINGS: Readonly<Record<Plane, string>> = {
  [Plane.Own]: '1 for an own standing player, 2 prone, 3 stunned',
  [Plane.Opposing]: 'The same for opponents',
  [Plane.OwnZones]: 'How many own tackle zones cover the square',
  [Plane.OpposingZones]: 'How many opposing tackle zones do',
  [Plane.Ball]: "The `Ball` state, in the ball's square",
  [Plane.Focus]: '1 for the player whom the decision concerns, 2 for a target of a block or throw, 3 for the actor',
};

export const Focus = { Subject: 1, Target: 2, Actor: 3 } as const;

/** The flags that a row shows, lowest bit first. */
export const SHOWN_FLAGS: readonly Flag[] = [
  Flag.Acted,
  Flag.Waking,
  Flag.Held,
  Flag.UsedDodge,
  Flag.UsedSureFeet,
  Flag.UsedPro,
  Flag.UsedLeap,
  Flag.UsedBreakTackle,
  Flag.UsedGaze,
  Flag.Gazed,
  Flag.Distracted,
  Flag.Exhausted,
  Flag.Rooted,
  Flag.MindBlown,
  Flag.SpareAction,
  Flag.Spited,
];

export const Column = { Status: 0, X: 1, Y: 2, Flags: 3, MA: 5, ST: 6, AG: 7, AV: 8, Skills: 9 } as const;
export type Column = ValueOf<typeof Column>;
export const PLAYER_BYTES = 17;

export const COLUMN_MEANINGS: Readonly<Record<Column, string>> = {
  [Column.Status]: 'His `Status`',
  [Column.X]: 'x + 1, or 0 off the pitch',
  [Column.Y]: 'y + 1, or 0 off the pitch',
  [Column.Flags]: 'A bit for each of his flags, lowest first',
  [Column.MA]: 'Movement',
  [Column.ST]: 'Strength',
  [Column.AG]: 'Agility',
  [Column.AV]: 'Armour',
  [Column.Skills]: 'A bit for each `Skill`, lowest first',
};

export const Field = {
  Decision: 0,
  Phase: 1,
  Half: 2,
  OwnTurn: 3,
  OwnMarker: 4,
  OpposingMarker: 5,
  OwnScore: 6,
  OpposingScore: 7,
  OwnRerolls: 8,
  OpposingRerolls: 9,
  RerollsThisTurn: 10,
  Kicking: 11,
  KickedFirst: 12,
  Weather: 13,
  OwnRefereeCowed: 14,
  OpposingRefereeCowed: 15,
  BlitzesLeft: 16,
  PassesLeft: 17,
  HandOffsLeft: 18,
  FoulsLeft: 19,
  TurnOver: 20,
  Actor: 21,
  Action: 22,
  MovementLeft: 23,
  SquaresLeft: 24,
  HasMoved: 25,
  HasBlocked: 26,
  Subject: 27,
  Target: 28,
  Carrier: 29,
  BallX: 30,
  BallY: 31,
  Roll: 32,
  RollNeeds: 33,
  BlockDice: 34,
  DefenderPicks: 35,
  Faces: 36,
  Direction: 37,
  KickLength: 38,
  GoForItNeeds: 39,
  League: 40,
  OwnServices: 41,
  OpposingServices: 42,
  Moment: 43,
  Card: 44,
  Harm: 45,
  Price: 46,
  OwnCardsLeft: 47,
  OpposingCardsLeft: 48,
  OwnHand: 49,
  OwnPlayed: 55,
  OpposingPlayed: 61,
} as const;
export type Field = ValueOf<typeof Field>;
/** The length of each of the last three fields. */
export const CARD_BYTES = 6;
export const FIELD_BYTES = Field.OpposingPlayed + CARD_BYTES;

export const FIELD_MEANINGS: Readonly<Record<Field, string>> = {
  [Field.Decision]: 'The `Decision` to make',
  [Field.Phase]: 'The `Phase`',
  [Field.Half]: '1 or 2; 3 and 4 in overtime',
  [Field.OwnTurn]: '1 if it is the own turn',
  [Field.OwnMarker]: 'The own turn marker, 0 to 8',
  [Field.OpposingMarker]: "The opponent's",
  [Field.OwnScore]: 'The own score',
  [Field.OpposingScore]: "The opponent's",
  [Field.OwnRerolls]: "Own team re-rolls left, with a Leader's",
  [Field.OpposingRerolls]: "The opponent's",
  [Field.RerollsThisTurn]: 'Team re-rolls used this turn',
  [Field.Kicking]: '1 if the own side kicks off this drive',
  [Field.KickedFirst]: '1 if it kicked off this half',
  [Field.Weather]: 'The `Weather`',
  [Field.OwnRefereeCowed]: '1 if own players cannot be sent off',
  [Field.OpposingRefereeCowed]: '1 if opponents cannot',
  [Field.BlitzesLeft]: 'Blitz actions that may still be declared this turn',
  [Field.PassesLeft]: 'Pass actions, likewise',
  [Field.HandOffsLeft]: 'Hand-off actions, likewise',
  [Field.FoulsLeft]: 'Foul actions, likewise',
  [Field.TurnOver]: '1 if a turnover is being played out',
  [Field.Actor]: 'The row + 1 of the player who is acting, or 0',
  [Field.Action]: 'His `PlayerAction`',
  [Field.MovementLeft]: 'His squares before he must Go For It',
  [Field.SquaresLeft]: 'His squares in all',
  [Field.HasMoved]: '1 if he has moved',
  [Field.HasBlocked]: '1 if he has blocked',
  [Field.Subject]: 'The row + 1 of the player whom the decision concerns, or 0',
  [Field.Target]: 'The row + 1 of the player being blocked or thrown, or 0',
  [Field.Carrier]: 'The row + 1 of the ball carrier, or 0',
  [Field.BallX]: "The ball's x + 1, or 0 out of play",
  [Field.BallY]: 'Its y + 1',
  [Field.Roll]: 'The `Roll` that may be re-rolled',
  [Field.RollNeeds]: 'Its target number',
  [Field.BlockDice]: 'How many block dice were rolled',
  [Field.DefenderPicks]: "1 if the defender's coach picks among them",
  [Field.Faces]: 'A bit for each `Face` that they show',
  [Field.Direction]: "The direction + 1 of a push, or of the kick's scatter; 9 for a player who is landed on",
  [Field.KickLength]: 'How far the kick scatters, unless it is halved',
  [Field.GoForItNeeds]: 'What Going For It needs',
  [Field.League]: '1 in a league match. In a single match, this and all that follows is 0',
  [Field.OwnServices]: 'What is still to use: 1 for the apothecary, 2 the wizard, 4 the necromancer',
  [Field.OpposingServices]: "The opponent's",
  [Field.Moment]: 'At a pause for cards or a spell, the place + 1 of its first bit in `Moment`',
  [Field.Card]: 'The `Card` + 1 that is offered as a reaction, or is being aimed',
  [Field.Harm]: 'The `Harm` that the apothecary or a Healing Scroll would cancel',
  [Field.Price]: 'What a member of staff asks in order to stay, in 10,000s',
  [Field.OwnCardsLeft]: 'How many own cards are still to play',
  [Field.OpposingCardsLeft]: "How many of the opponent's are; which they are is secret",
  [Field.OwnHand]: 'A bit for each own `Card` that is still to play, lowest first',
  [Field.OwnPlayed]: 'The same for those that the own side has played',
  [Field.OpposingPlayed]: 'The same for those that the opponent has played',
};

/** Where each part begins. Own players have rows 0 to 15, by slot, and opponents 16 to 31. */
export const PLAYERS_START = Object.keys(Plane).length * CELLS;
export const FIELDS_START = PLAYERS_START + PLAYERS * PLAYER_BYTES;
/** Padded, so that each observation of a batch is aligned. */
export const OBSERVATION_SIZE = 16 * Math.ceil((FIELDS_START + FIELD_BYTES) / 16);
