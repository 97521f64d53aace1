/** What a user may change in the script. Coach files, the manual and tuning all read this one table. */
export interface Dial {
  readonly least: number;
  readonly most: number;
  /** Whether only whole numbers make sense. */
  readonly whole: boolean;
  readonly description: string;
}

const scale = (most: number, description: string): Dial => ({ least: 0, most, whole: false, description });
const count = (most: number, description: string): Dial => ({ least: 0, most, whole: true, description });

export const DIALS = {
  risk: scale(1, 'Appetite for rolls that may fail: 0 counts each failure double, and 1 counts it half.'),
  thrift: scale(4, 'How dearly team re-rolls are held: 0 spends one whenever it helps.'),
  stalling: count(7, 'With the score level and the ball safe, waits to score if at most this many turns remain.'),
  fouling: scale(6, 'The worth of hurting an opponent by a foul, against that of being sent off: 0 never fouls.'),
  violence: scale(4, 'The worth of breaking armour, in choosing blocks and finding assists for them.'),
  contact: scale(4, 'The worth of standing next to an opponent, and so of starting a fight.'),
  pressure: scale(4, "The worth of marking and blitzing the other side's ball carrier."),
  cage: scale(4, 'The worth of standing at a corner of the carrier, and above 1, of his keeping to his escorts.'),
  pace: scale(4, 'The worth of each square that the ball gains, against its safety.'),
  passing: scale(4, 'Liking for passes and hand-offs: 0 never makes one, and 1 takes them at their odds.'),
  receivers: count(4, 'Players who run downfield for a pass. One more goes when the clock is short.'),
  safeties: count(4, 'Players who stay deep in defence.'),
  moves: count(11, 'The most players in a turn who move only to stand better. Fewer is faster.'),
  care: count(1, '1 looks for assists, screens, dodges, blitzes away from the ball and the best order. 0 is faster.'),
} as const satisfies Record<string, Dial>;

export type DialName = keyof typeof DIALS;
export const DIAL_NAMES = Object.keys(DIALS) as readonly DialName[];

export const TOSS_CHOICES = ['receive', 'kick'] as const;

export interface Settings extends Readonly<Record<DialName, number>> {
  readonly toss: (typeof TOSS_CHOICES)[number];
  /** Names of formations, best first. The first that the team has on this pitch is used. */
  readonly attack: readonly string[];
  readonly defence: readonly string[];
}

/** In a list of formations, stands for the first that the team brought itself. */
export const OWN_FORMATION = 'own';

export const CHOICES: Readonly<Record<Exclude<keyof Settings, DialName>, string>> = {
  toss: 'What to do on winning the toss: "receive" or "kick".',
  attack: `Formations for receiving, best first. "${OWN_FORMATION}" is the team's own, if it has one.`,
  defence: 'The same, for kicking.',
};
