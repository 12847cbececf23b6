import { afterEach, expect, test, vi } from 'vitest';
import { asDay, bounds } from './range';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/Chicago', '2027-01-04', '2027-01-11'],
  ['Asia/Kolkata', '2027-01-05', '2027-01-12'],
])('the last 7 days go by the calendar in %s', (zone, from, to) => {
  vi.stubEnv('TZ', zone);
  expect(bounds({ preset: '7d' }, new Date('2027-01-11T03:00Z'))).toEqual({ from, to });
});

test('the last 24 hours end with the hour on the viewer’s clock', () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  expect(bounds({ preset: '24h' }, new Date('2027-01-11T03:10:20.5Z'))).toEqual({
    from: '2027-01-10T03:30:00.000Z',
    to: '2027-01-11T03:30:00.000Z',
  });
});

test('a custom range includes its last day, when the clocks change too', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(bounds({ preset: 'custom', from: '2026-10-01', to: '2026-10-25' })).toEqual({
    from: '2026-10-01',
    to: '2026-10-26',
  });
});

test.each(['', 'soon', '2027-13-01', '0002-01-01'])('"%s" in the address is no day', (text) => {
  expect(asDay(text)).toBeUndefined();
});
