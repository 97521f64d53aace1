import type { PitchSize } from '../pitch.ts';
import type { Formation, FormationUse } from './formation.ts';
import type { RoleName } from './roles.ts';

type Slot = readonly [role: RoleName, x: number, y: number];

function formation(name: string, pitch: PitchSize, ...slots: Slot[]): Formation {
  return { name, pitch, slots: slots.map(([role, x, y]) => ({ at: [x, y], role })) };
}

const [L, H, K, B, R, X] = ['line', 'handler', 'kicker', 'blitzer', 'receiver', 'any'] as const;

/** On each pitch, the first suits most teams. An action names a formation by its place here, so add new ones last. */
// prettier-ignore
export const BUILT_IN_FORMATIONS: Readonly<Record<FormationUse, readonly Formation[]>> = {
  attack: [
    // Five on the line for assists, both flanks closed, and two back for the kick.
    formation('balanced', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [H, 6, 7], [B, 10, 5], [B, 10, 9],
      [R, 11, 2], [R, 11, 12], [L, 12, 5], [L, 12, 9], [X, 8, 7]),
    // A heavy line, with escorts ready to close round the carrier.
    formation('cage', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [H, 6, 7], [B, 9, 5], [B, 9, 9],
      [L, 12, 5], [L, 12, 9], [R, 8, 7], [X, 11, 3], [X, 11, 11]),
    // Receivers on both flanks, as far forward as they may stand.
    formation('spread', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [H, 5, 7], [R, 12, 2], [R, 12, 12],
      [B, 12, 4], [B, 12, 10], [X, 8, 7], [X, 11, 1], [X, 11, 13]),
    // Numbers on one flank, to break through for a quick score.
    formation('flank', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [H, 6, 6], [R, 12, 1], [B, 12, 3],
      [R, 11, 4], [B, 12, 4], [L, 12, 5], [X, 8, 9], [X, 11, 11]),

    formation('balanced', 7, [L, 9, 4], [L, 9, 3], [L, 9, 5], [H, 4, 4], [R, 8, 1], [B, 8, 7], [B, 6, 4]),
    formation('cage', 7, [L, 9, 4], [L, 9, 3], [L, 9, 5], [H, 4, 4], [B, 9, 2], [B, 9, 6], [R, 6, 4]),
    formation('spread', 7, [L, 9, 4], [L, 9, 3], [L, 9, 5], [H, 4, 4], [R, 9, 1], [R, 9, 7], [B, 7, 4]),
    formation('balanced', 5, [L, 7, 3], [L, 7, 5], [H, 3, 4], [B, 6, 6], [R, 6, 1]),
    formation('cage', 5, [L, 7, 3], [L, 7, 5], [H, 3, 4], [B, 7, 4], [R, 5, 4]),
    formation('spread', 5, [L, 7, 3], [L, 7, 5], [H, 3, 4], [R, 7, 1], [R, 7, 7]),
    formation('balanced', 3, [L, 5, 2], [H, 2, 2], [B, 5, 1]),
    formation('spread', 3, [L, 5, 2], [H, 2, 2], [R, 5, 4]),
    formation('balanced', 1, [H, 1, 1]),
  ],
  defence: [
    // Three on the line, a screen two squares back that spans the pitch, and a second line behind its gaps.
    formation('zone', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [K, 7, 7], [B, 10, 4], [B, 10, 10],
      [L, 10, 7], [B, 10, 1], [B, 10, 13], [R, 8, 3], [R, 8, 11]),
    // Four pairs, one behind the other, so that a single blitz opens no hole.
    formation('columns', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [K, 9, 5], [B, 9, 9], [B, 10, 2],
      [B, 10, 12], [L, 10, 5], [L, 10, 9], [R, 9, 2], [R, 9, 12]),
    // Holds the centre against a slow cage, and gives up the sidelines.
    formation('centre', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [K, 8, 7], [B, 10, 4], [B, 10, 10],
      [L, 10, 6], [L, 10, 8], [R, 9, 7], [X, 9, 3], [X, 9, 11]),
    // Three safeties, against passes and quick scores.
    formation('deep', 11, [L, 12, 7], [L, 12, 6], [L, 12, 8], [K, 4, 7], [B, 6, 3], [B, 6, 11],
      [L, 9, 7], [R, 9, 1], [R, 9, 13], [X, 9, 4], [X, 9, 10]),

    formation('zone', 7, [L, 9, 4], [L, 9, 3], [L, 9, 5], [K, 5, 3], [B, 7, 1], [B, 7, 7], [R, 6, 5]),
    formation('deep', 7, [L, 9, 4], [L, 9, 3], [L, 9, 5], [K, 3, 4], [B, 5, 1], [B, 5, 7], [X, 6, 4]),
    formation('zone', 5, [L, 7, 3], [L, 7, 5], [K, 3, 4], [B, 5, 1], [R, 5, 7]),
    formation('deep', 5, [L, 7, 3], [L, 7, 5], [K, 2, 4], [B, 3, 2], [R, 3, 6]),
    formation('zone', 3, [L, 5, 2], [B, 3, 1], [K, 3, 3]),
    formation('deep', 3, [L, 5, 2], [B, 3, 2], [K, 1, 2]),
    formation('zone', 1, [B, 1, 1]),
  ],
};
