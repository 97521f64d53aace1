export const TOUCHDOWN = 100;

/**
 * The script's judgement, which all styles share. Values are in points, of which a touchdown is worth `TOUCHDOWN`; the
 * rest are chances, squares or factors. They were fitted together by self-play, as docs/coaches.md describes, so one
 * that stands for a chance need not be the true chance.
 */
export const WEIGHTS = {
  // Order and risk.
  /**
   * The greatest chance of a turnover that is run before the safe moves: in general, in a fight for the ball, and
   * with it.
   */
  earlyRisk: 0.063,
  urgentRisk: 0.095,
  ballRisk: 0.027,
  /** The same for a Blitz that opens the way for our carrier. */
  openingRisk: 0.098,
  /** Above this risk to the ball, its escorts stay where it is rather than go where it is bound. */
  coverRisk: 0.34,
  /** The cost of any turnover, and its cost for each player who has yet to act. */
  turnover: 2.2,
  idlePlayer: 3.7,
  /** The price of a team re-roll when there is one for each turn left, and what it must gain besides. */
  reroll: 4.4,
  leastReroll: 0.32,
  /** The share of the ball's worth that counts toward a re-roll, and of a re-roll's help that a plan may count on. */
  rerollBall: 0.84,
  rerollTrust: 0.53,

  // Knocking players down.
  /** One of theirs on the ground, and one of ours. */
  prone: 2,
  ownProne: 4.2,
  /** An injury roll on a lineman, and what it adds for each half still to play. */
  injury: 3.8,
  earlyInjury: 7.9,
  /** A push into the crowd, and any other push. */
  crowd: 21,
  shove: 0.22,
  /** Felling their carrier, and the factor when he could score next turn. */
  sack: 30,
  lastDitch: 2.3,
  /** Felling one who marks our carrier or a loose ball, and the share of that for a push. */
  freeCarrier: 15,
  clearBall: 16,
  shoveFromBall: 0.81,
  /** Felling one near our ball, one near theirs, and one who could score. */
  nearBall: 2.3,
  nearTheirBall: 1.6,
  stopReceiver: 2.3,
  /** Felling one in front of our carrier, and what it adds when he could score. */
  inTheWay: 1.4,
  lastInTheWay: 2.3,
  /** For each of our tackle zones on the target, which make him less of a nuisance already. */
  engaged: -0.36,

  // Assists and Blitzes.
  /** The cost of using the last free player to assist, in defence and in attack. */
  helper: 7.4,
  escortHelper: 9.7,
  /** The cost of each square that he walks or ends from the ball, and of ending beyond the target. */
  helperSquare: 0.074,
  helperAstray: 0.075,
  helperBeyond: 0.33,
  /** The gain if he was lying down, and the cost if he has Block. */
  proneHelper: 1.3,
  skilledHelper: 0.33,
  /** The cost of a blitzer, of each square, of each other opponent beside him, and of ending behind their ball. */
  blitzer: 0.45,
  blitzSquare: 0.091,
  blitzContact: 0.41,
  wrongSide: 1.2,
  /** The factor by which a Blitz at the ball must beat a Block. */
  keepBlitz: 1.1,

  // Pushes.
  pushToSideline: 1.2,
  pushToMates: 0.55,
  pushFromBall: 0.5,
  /** Following up, and leaving a blitzer free to move on. */
  followUp: 0.54,
  runOn: 1.4,

  // The ball.
  /** The chance of scoring from next to the end zone, and what each square further takes from it. */
  closeRange: 0.84,
  perSquare: 0.019,
  /** The share of his movement that a carrier can easily use each turn, and the chance lost if he needs all of it. */
  easyPace: 0.31,
  fullPace: 0.46,
  /** How quickly hope fades with each square that he would be short when time runs out. */
  fading: 0.29,
  /** Having the ball at all, and each point of grip in the player who fetches it. */
  possession: 9.4,
  grip: 0.41,
  /**
   * The share of its worth lost for each opponent in the way, each one further upfield, and each square toward a
   * sideline.
   */
  traffic: 0.012,
  cover: 0.0057,
  wing: 0.016,
  /** The cost of each square that the carrier retreats. */
  retreat: 3,
  /** The chance that one opponent in range gets to blitz, and what is left of it if he is marked. */
  raider: 0.62,
  markedRaider: 0.26,
  /**
   * The chance of losing the ball to a blitz, and what is left of it behind a screen and for each corner of a cage.
   */
  exposed: 0.52,
  screened: 0.44,
  corner: 0.61,
  /** The use of a corner that is marked, and the chance of losing the ball to each marker of the carrier. */
  markedCorner: 0.56,
  markedCarrier: 0.12,
  /**
   * The chance of getting back a ball that is knocked loose, and the share of our claim on one that we leave lying.
   */
  recovery: 0.54,
  leftLying: 0.74,
  /** How much a lead, or a deficit, shifts the stakes between scoring and conceding. */
  scoreSense: 0.3,

  // Where to stand.
  /** What a move must gain, and how much each point of MA puts off a player's turn to choose a square. */
  leastMove: 0.16,
  fastLast: 1.9,
  /** The share of his chance of being felled that counts against standing next to an opponent. */
  blocked: 0.26,
  /** Marking an opponent; more if he dodges badly, could reach our ball, or is near theirs. */
  mark: 1.2,
  markClumsy: 0.13,
  markRaider: 1.5,
  markEscort: 0.45,
  /** What marking gains from a skill that hinders dodges, and marking beside a team-mate from Guard. */
  markClinging: 0.62,
  guardAssist: 0.7,
  /** Marking one who is marked already, one whom a team-mate may yet block, and one who is down. */
  gangUp: 1.5,
  lateAssist: 0.3,
  overProne: 0.56,
  /** The cost of standing by the crowd, a row further in, and next to a team-mate. */
  sideline: 5.3,
  nextToSideline: 0.45,
  crowding: 0.9,
  /** Standing next to a loose ball, and next to a team-mate who is Really Stupid. */
  onLooseBall: 1.7,
  minder: 0.51,
  /** The share of a better square's gain that a dodge may count on, and what a prone player's dodge must gain. */
  dodgeAway: 0.46,
  riseAndDodge: 2,

  // Escorting the ball.
  /** Standing diagonal to the carrier, beside him, and two squares out toward the opponents. */
  cageCorner: 1.9,
  cageSide: 2.9,
  cageScreen: 1.6,
  /** What is left of those on a side with no opponent in reach, and with none on any side. */
  rearCorner: 0.63,
  idleCorner: 0.2,
  /** How far ahead of the ball the escorts' line is, and the cost of each square from it and from the ball's row. */
  escortLead: 2.9,
  escortPull: 0.73,
  escortWidth: 0.31,
  /** Covering a row that nobody does, and being a receiver within reach of the end zone. */
  escortRow: 0.52,
  receiverRange: 3.8,

  // Defending.
  /**
   * How far in front of the ball the line and the safeties stand, and how far behind their team the ball may be
   * taken to be.
   */
  defenceGap: 2,
  safetyGap: 4.4,
  lineLag: 5.7,
  /** The cost of each square from those lines, and from the ball's row. */
  defencePull: 0.42,
  safetyPull: 0.31,
  defenceWidth: 0.29,
  /** Covering a row that nobody does, and standing between the ball and our end zone. */
  defenceRow: 1.1,
  goalSide: 2.5,
  /** Marking their carrier, the same when he could score next turn, and standing in front of him. */
  markCarrier: 5.5,
  markScorer: 7.3,
  barCarrier: 1.5,
  /** Marking another who could score. */
  markReceiver: 1.9,
};

export type Weights = Readonly<typeof WEIGHTS>;
