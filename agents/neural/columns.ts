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
  // The race against the clock, and what is left of the turn.
  'OurSlack', 'TheirSlack', 'TheirTurnsLeft', 'SecondLastTurn', 'TheirLastTurn', 'TheirTurnsOver', 'RerollAtHand',
  'OurFreeReady', 'TheirFree', 'BallExposed', 'RollIsForBall', 'TheirReachToScore',
  // The teams' mean characteristics.
  'OurMa', 'OurSt', 'OurAg', 'OurAv', 'TheirMa', 'TheirSt', 'TheirAg', 'TheirAv',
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

/** What a plan's row holds after `CANDIDATE_COLUMNS`: what the script makes of it, and the mood in which the turn would go on. */
// prettier-ignore
const PLAN_COLUMNS = [
  'Advised', 'AsAdvised', 'SameAction', 'Ranked', 'Rank', 'Points', 'Regret',
  'NewMood', 'Mood1', 'Mood2', 'Mood3', 'Mood4', 'Mood5', 'Mood6', 'Mood7', 'Mood8', 'Mood9',
] as const;

/** And after those, once it has been rehearsed. A gain, or more, is over the script's own plan. */
// prettier-ignore
const REHEARSAL_COLUMNS = [
  // The lead that the search's evaluator expects at the end of the turn.
  'Lead', 'FineGain', 'Gain', 'CoarseGain', 'SameOutcome',
  // The luck that it took.
  'Safety', 'SafetyGain', 'BallChance', 'BallChanceGain', 'SackChance', 'SackChanceGain',
  'EarlyRisk', 'MoreEarlyRisk', 'Misses', 'MoreMisses', 'MoreBlocks',
] as const;

function numbered<Name extends string>(names: readonly Name[], first = 0): Readonly<Record<Name, number>> {
  // V8 keeps a copy in its fast form, where it would make so large an object a hash table.
  // oxlint-disable-next-line unicorn/no-useless-spread
  return { ...Object.fromEntries(names.map((name, column) => [name, first + column])) } as Record<Name, number>;
}

export const Situation = numbered(SITUATION_COLUMNS);
export const Candidate = numbered(CANDIDATE_COLUMNS);
export const SITUATION_WIDTH: number = SITUATION_COLUMNS.length;
export const CANDIDATE_WIDTH: number = CANDIDATE_COLUMNS.length;
export const PlanColumn = numbered(PLAN_COLUMNS, CANDIDATE_WIDTH);
export const PLAN_WIDTH: number = CANDIDATE_WIDTH + PLAN_COLUMNS.length;
export const Rehearsal = numbered(REHEARSAL_COLUMNS, PLAN_WIDTH);
export const REHEARSED_WIDTH: number = PLAN_WIDTH + REHEARSAL_COLUMNS.length;

/** What a network chooses among: every legal path action, or the plans on the script's shortlist. */
export type MenuName = 'legal' | 'shortlist';
export const ROW_WIDTHS: Readonly<Record<MenuName, number>> = { legal: CANDIDATE_WIDTH, shortlist: REHEARSED_WIDTH };

/** A characteristic, as its difference from a Human Lineman's. */
export const scaled = {
  ma: (ma: number): number => (ma - 6) / 4,
  st: (st: number): number => (st - 3) / 4,
  ag: (ag: number): number => (ag - 3) / 4,
  av: (av: number): number => (av - 8) / 4,
};
