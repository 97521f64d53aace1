import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { InputError } from '../../env/input/input-error.ts';
import { Address } from './address.ts';

test.each([
  ['redis://box', 'redis://box:6379', { host: 'box', port: 6379, db: 0, password: '', tls: undefined }],
  [' REDIS://box:7000/2 ', 'redis://box:7000/2', { port: 7000, db: 2 }],
  ['redis://:hunter%2F2@[::1]/', 'redis://[::1]:6379', { host: '::1', username: '', password: 'hunter/2' }],
  ['redis://hunter2@box', 'redis://box:6379', { username: '', password: 'hunter2' }],
  ['redis://:hunter@100%@box', 'redis://box:6379', { password: 'hunter@100%' }],
  ['rediss://ada:hunter2@box', 'rediss://box:6379', { username: 'ada', tls: { servername: 'box' } }],
])('%s is shown as %s', (url, name, options) => {
  const address = new Address(url, '');
  expect(address).toMatchObject({ name, options });
  expect(inspect(address) + JSON.stringify(address)).not.toContain('hunter');
});

test('a password may be given apart from the URL', () => {
  expect(new Address('redis://ada@box', 'hunter2').options).toMatchObject({ username: 'ada', password: 'hunter2' });
  expect(new Address('redis://:own@box', 'hunter2').options).toMatchObject({ password: 'own' });
});

test.each([
  '',
  'box:6379',
  'hunter2@box',
  'http://:hunter2@box',
  'redis://:hunter/2@box',
  'redis://hunter:2/x@box',
  'redis://hunter:2#x@box',
  'redis://box?password=hunter2',
  'redis://:hunter2@box:99999',
])('%j is refused without being shown', (url) => {
  expect(() => new Address(url)).toThrow(InputError);
  expect(() => new Address(url)).toThrow(/^(?!.*hunter)The queue must be a URL/);
});

test("a server's complaint loses the password", () => {
  const complaint = new Error("ERR unknown command 'auth', with args beginning with: 'hunter2'.");
  expect(new Address('redis://:hunter2@box').explain(complaint)).toMatch(/with: '\*\*\*'$/);
});
