import { expect, test } from 'vitest';
import { InputError } from '../env/input/input-error.ts';
import { coachFileToJson, coachFromFile, parseCoachFile } from './coach-file.ts';
import { coach, series } from './play.test-kit.ts';
import { DIAL_NAMES, DIALS } from './script/settings.ts';
import { SEARCH } from './search/search.ts';
import { BALANCED, STYLES } from './styles.ts';

test('an empty file is balanced', () => {
  expect(parseCoachFile({})).toEqual({ style: 'balanced', settings: BALANCED });
});

test.each(STYLES)('$name reads back from its file', ({ name, settings }) => {
  expect(parseCoachFile(coachFileToJson({ style: name, settings }))).toEqual({ style: name, settings });
});

test('settings that a file gives replace those of its style', () => {
  const cage = STYLES.find(({ name }) => name === 'cage').settings;
  const file = { extends: 'Cage', Risk: 0.9, toss: ' Kick', defense: ['Own', 'deep'] };
  expect(parseCoachFile(file).settings).toEqual({ ...cage, risk: 0.9, toss: 'kick', defence: ['own', 'deep'] });
});

test.each(['0.5', ' .5', '0,5'])('a number may be written as %j', (risk) => {
  expect(parseCoachFile({ risk }).settings.risk).toBe(0.5);
});

test.each([
  [{ risk: '' }, /risk/],
  [{ risk: 1.5 }, /risk/],
  [{ stalling: 2.5 }, /stalling/],
  [{ nodes: 0 }, /nodes/],
  [{ nodes: 1_000_001 }, /nodes/],
  [{ rsik: 0.5 }, /rsik.*risk/s],
  [{ style: 'cgae' }, /cgae.*cage/s],
  [{ toss: 'heads' }, /toss/],
  [{ version: 2 }, /version/],
])('%j is refused', (file, message) => {
  expect(() => parseCoachFile(file)).toThrow(InputError);
  expect(() => parseCoachFile(file)).toThrow(message);
});

test('a formation that nobody has is named', () => {
  const lost = coachFromFile(parseCoachFile({ defence: ['zoen'] }));
  expect(() => series(lost, coach('quick'), 1)).toThrow(/zoen.*zone/s);
});

test.each(['least', 'most'])('a coach with every setting at its %s still beats random', (end) => {
  const extreme = coachFromFile(parseCoachFile(Object.fromEntries(DIAL_NAMES.map((name) => [name, DIALS[name][end]]))));
  expect(series(extreme, coach('random'), 10).wins).toBeGreaterThan(0.7);
});

test('a budget makes any style search, and reads back', () => {
  const file = parseCoachFile({ style: 'cage', nodes: '500' });
  expect(file).toEqual({ ...parseCoachFile({ style: 'cage' }), style: 'search', nodes: 500 });
  expect(parseCoachFile(coachFileToJson(file))).toEqual(file);
  expect(parseCoachFile({ style: 'Search' })).toEqual({ style: 'search', settings: BALANCED, nodes: SEARCH.nodes });
});
