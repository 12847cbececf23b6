import { describe, expect, test } from 'vitest';
import { patchBetween, valuesOf } from './values';

describe('the patch that the editor sends', () => {
  const saved = valuesOf({
    url: 'https://example.com/',
    code: 'menu',
    title: 'Menu',
    expiresAt: '2030-01-01T10:00:30Z',
    maxClicks: 5,
    utm: { source: 'print', medium: 'flyer' },
  });

  test('is empty when nothing was changed, though the form drops seconds', () => {
    expect(patchBetween(saved, { ...saved })).toEqual({});
  });

  test('clears a field with null, and tells 0 from nothing', () => {
    expect(patchBetween(saved, { ...saved, title: ' ', maxClicks: '', idleDays: '0' })).toEqual({
      title: null,
      maxClicks: null,
      idleDays: 0,
    });
  });

  test('names only the UTM fields that were changed', () => {
    expect(patchBetween(saved, { ...saved, utm: { ...saved.utm, source: '' } })).toEqual({ utm: { source: null } });
  });

  test('keeps a password as typed, and removes one only when asked', () => {
    expect(patchBetween(saved, { ...saved, password: ' a ' })).toEqual({ password: ' a ' });
    expect(patchBetween(saved, { ...saved, removePassword: true })).toEqual({ password: null });
  });
});
