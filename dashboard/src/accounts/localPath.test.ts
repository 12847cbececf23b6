import { expect, test } from 'vitest';
import { localPath } from './localPath';

test.each([
  ['/analytics?tag=a%20b', '/analytics?tag=a%20b'],
  [null, '/'],
  ['https://example.org/', '/'],
  ['//example.org/', '/'],
  ['/\\example.org/', '/'],
  ['/.//example.org/', '/example.org/'],
  ['javascript:alert(1)', '/'],
  ['http://', '/'],
])('after signing in, %s leads to %s', (wanted, path) => {
  expect(localPath(wanted, 'https://app.example')).toBe(path);
});
