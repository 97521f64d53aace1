export interface PeerFigures {
  readonly randomDecisions: number;
  readonly envSteps: number;
  readonly scriptedMatches: number;
}

/** The C engine seconds-0/bloodbowl-rl, as shipped and with its Blitz reach check off. */
export interface Peer {
  readonly shipped: PeerFigures;
  readonly unburdened: PeerFigures;
}

export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** The peer's figure to set it against. */
  readonly peer?: readonly [keyof Peer, keyof PeerFigures];
}
