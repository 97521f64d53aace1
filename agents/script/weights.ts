/**
 * The script's judgement, which all styles share. Values are in points, of which a touchdown is worth `TOUCHDOWN`; the
 * rest are chances, squares or factors.
 */
export const TOUCHDOWN = 100;

export const WEIGHTS = {
  // Order and risk.
  /** The greatest chance of a turnover that is run before the safe moves, and the same where the ball is at stake. */
  earlyRisk: 0.04,
  urgentRisk: 0.15,
  ballRisk: 0.03,
  coverRisk: 0.25,
  /** The cost of any turnover, and its cost for each player who has yet to act. */
  turnover: 1,
  idlePlayer: 1.5,
  /** The price of a team re-roll when there is one for each turn left. */
  reroll: 3,
  leastReroll: 1,
  /** The share of a team re-roll's help that a plan may count on. */
  rerollTrust: 0.8,

  // Blocks.
  prone: 2.5,
  injury: 10,
  crowd: 14,
  shove: 0.4,
  /** Felling the carrier, one who marks the ball, one who stands near it, and one who could score. */
  sack: 45,
  clearBall: 10,
  nearBall: 3,
  stopReceiver: 3,
  /** The cost of using up a free player to assist, when he is the last, and to blitz. */
  helper: 4,
  blitzer: 0.5,
  /** The cost of each square of a blitz, and of each opponent left beside the blitzer. */
  blitzSquare: 0.1,
  blitzContact: 0.5,

  // Pushes.
  pushToSideline: 1,
  pushToMates: 0.6,
  pushFromBall: 0.5,
  followUp: 0,
  runOn: 1,

  // The ball.
  /** The chance of scoring from next to the end zone, and what each square further takes from it. */
  closeRange: 0.88,
  perSquare: 0.016,
  /** The share of his movement that a carrier can easily use each turn, and the chance lost if he needs all of it. */
  easyPace: 0.3,
  fullPace: 0.55,
  possession: 6,
  /** The share of its worth that the ball loses for each opponent in the way, and for each one who can still get there. */
  traffic: 0.025,
  cover: 0.01,
  wing: 0.02,
  /** The chance that one opponent in range gets to blitz, and what is left of it if he is marked. */
  raider: 0.6,
  markedRaider: 0.5,
  /** The chance of losing the ball to a blitz, and what is left of it behind a screen and for each corner of a cage. */
  exposed: 0.55,
  screened: 0.5,
  corner: 0.65,
  markedCorner: 0.5,
  markedCarrier: 0.2,
  /** The chance of getting back a ball that is knocked loose. */
  recovery: 0.4,
  /** How much a lead, or a deficit, shifts the stakes between scoring and conceding. */
  scoreSense: 0.3,

  // Where to stand.
  leastMove: 0.2,
  blocked: 0.6,
  mark: 0.7,
  gangUp: 0.6,
  overProne: 0.4,
  sideline: 2.5,
  nextToSideline: 0.5,
  crowding: 0.3,
  onLooseBall: 5,
  dodgeAway: 1,
  minder: 1.5,

  // Escorting the ball.
  cageCorner: 7,
  cageSide: 1.5,
  cageScreen: 2,
  escortLead: 2,
  escortPull: 0.4,
  escortWidth: 0.3,
  escortRow: 0.5,
  receiverRange: 4,

  // Defending.
  defenceGap: 2.5,
  safetyGap: 6,
  lineLag: 1,
  defencePull: 0.4,
  defenceWidth: 0.25,
  defenceRow: 1.2,
  goalSide: 2,
  markCarrier: 6,
  markReceiver: 3,
};

export type Weights = Readonly<typeof WEIGHTS>;
