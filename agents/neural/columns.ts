/**
 * The numbers that a policy is given: a row for the situation, and a row for each candidate action. "Our" is the deciding
 * side, and "ahead" is toward the end zone that it attacks, so a policy plays either end of any pitch. All lie in -2 to 2.
 */

/** Raised whenever a column's place or meaning changes. A model plays only with the version that it learned from. */
export const FEATURE_VERSION = 1;

// prettier-ignore
export const SITUATION_COLUMNS = [
  // The match.
  'PitchSize', 'GoForItChance', 'LateHalf', 'TurnsLeft', 'LastTurn', 'Lead', 'LeadSign', 'OurTurn', 'Kicking',
  'OurRerolls', 'TheirRerolls', 'BlitzLeft', 'PassLeft',
  // The teams.
  'OurOnPitch', 'OurStanding', 'OurMarked', 'OurProgress', 'OurReady',
  'TheirOnPitch', 'TheirStanding', 'TheirMarked', 'TheirProgress',
  // The ball.
  'WeCarry', 'TheyCarry', 'BallLoose', 'BallProgress', 'BallCentre', 'OurZonesOnBall', 'TheirZonesOnBall',
  'OurNearness', 'TheirNearness', 'OurReachToBall', 'TheirReachToBall', 'OurGoalSide', 'TheirGoalSide',
  'CarrierReady', 'CarrierInRange', 'CarrierTurnsToGo',
  // The decision. The six actions are in the order of `PlayerAction`.
  'AtTurn', 'AtAction', 'AtReroll', 'AtBlockDie', 'AtPush', 'AtKick',
  'InMove', 'InBlock', 'InBlitz', 'InPass', 'InHandOff', 'InFoul', 'MovementLeft', 'MayBlock',
  'RerollChance', 'DiceRolled', 'DiceFellTarget', 'DiceFellBlocker', 'TargetCarries',
  // The player whom the decision concerns.
  'SubjectIsOurs', 'SubjectCarries', 'SubjectNearness', 'SubjectMarked', 'SubjectMa', 'SubjectSt', 'SubjectAg',
] as const;

// prettier-ignore
export const CANDIDATE_COLUMNS = [
  // What it is. The six declarations are in the order of `PlayerAction`.
  'Ends', 'Accepts', 'Declines', 'SpendsReroll', 'Throws', 'Attacks', 'Fouls', 'GivesBall',
  'DeclaresMove', 'DeclaresBlock', 'DeclaresBlitz', 'DeclaresPass', 'DeclaresHandOff', 'DeclaresFoul',
  'Formation0', 'Formation1', 'Formation2', 'Formation3',
  // The player whom it picks, hits or gives the ball to.
  'Carries', 'Prone', 'Ma', 'St', 'Ag', 'Av', 'HasBlock', 'HasDodge', 'HasHands',
  // The square where it leaves a player or the ball.
  'Progress', 'Advance', 'Centre', 'Sideline', 'Crowd', 'Scores', 'InRange',
  'OnBall', 'NextToBall', 'Nearness', 'Approach', 'AheadOfBall', 'AcrossFromBall',
  'OurZones', 'TheirZones', 'Clearance', 'Threats', 'Assists',
  // Its odds. For a declaration, the best that the action offers.
  'Risk', 'RiskWithReroll', 'Length', 'FellsTarget', 'FellsBlocker', 'MayScore', 'MayPickUp', 'MayHitCarrier',
] as const;

function numbered<Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name, column) => [name, column])) as Record<Name, number>;
}

export const Situation = numbered(SITUATION_COLUMNS);
export const Candidate = numbered(CANDIDATE_COLUMNS);
export const SITUATION_WIDTH: number = SITUATION_COLUMNS.length;
export const CANDIDATE_WIDTH: number = CANDIDATE_COLUMNS.length;

/** A characteristic, as its difference from a Human Lineman's. */
export const scaled = {
  ma: (ma: number): number => (ma - 6) / 4,
  st: (st: number): number => (st - 3) / 4,
  ag: (ag: number): number => (ag - 3) / 4,
  av: (av: number): number => (av - 8) / 4,
};
