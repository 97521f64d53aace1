import { expect, test } from 'vitest';
import { Board } from '../state/board.ts';
import { odds } from './odds.ts';
import { WatchedState } from './watched-state.ts';

const membersOf = ({ prototype }) => Object.getOwnPropertyNames(prototype).filter((name) => name !== 'constructor');

test('each way of reading the board is watched, or is known not to need it', () => {
  const unwatched = {
    ofThePitchAlone: ['contains', 'isOnPitch', 'scoringColumn', 'columnAtDepth', 'halfOf'],
    throughWatchedOnes: ['zonesOn', 'markers', 'around'],
    forRoutesAndWholeLists: ['emptyRow', 'zoneRow', 'zoned'],
    withinOnePush: ['pushDirection', 'setPushDirection'],
    changes: [
      'place',
      'relocate',
      'remove',
      'setStatus',
      'updateZone',
      'markOutPitch',
      'occupy',
      'vacate',
      'toggleZone',
    ],
  };
  const known = new Set([...membersOf(WatchedState), ...Object.values(unwatched).flat()]);
  expect(membersOf(Board).filter((name) => !known.has(name))).toEqual([]);
});

test('a step needs a dodge only in the branches where its marker is still standing beside it', () => {
  const { success } = odds({
    rules: 'classic',
    home: {
      players: [
        { id: 'b', at: [10, 7], skills: ['Block'] },
        { id: 'a', at: [13, 7] },
      ],
    },
    away: { players: [{ id: 'x', at: [11, 7], skills: ['Block', 'Side Step'] }] },
    plan: [
      { player: 'b', action: 'block', target: 'x' },
      { player: 'a', action: 'move', path: [[14, 7]] },
    ],
  });
  // Both Down leaves x out of reach and two faces fell him. On a push he steps beside a, who must dodge on 3+.
  expect(success).toBeCloseTo(3 / 6 + (2 / 6) * (4 / 6), 12);
});
