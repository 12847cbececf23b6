import { localTime } from '@/ui/format';

export const RANGES = {
  today: 'Today',
  '24h': 'Last 24 hours',
  '7d': 'Last 7 days',
  '30d': 'Last 30 days',
  '90d': 'Last 90 days',
  '12m': 'Last 12 months',
  all: 'All time',
  custom: 'Custom',
};

export interface Range {
  preset: keyof typeof RANGES;
  /** Of a custom range: its first and its last day. */
  from?: string;
  to?: string;
}

const HOUR_MS = 3_600_000;
const DAYS = { today: 1, '7d': 7, '30d': 30, '90d': 90, '12m': 365 };

export const dayOf = (time: Date) => localTime(time).slice(0, 10);

export function addDays(day: string, days: number) {
  return new Date(Date.parse(day) + days * 24 * HOUR_MS).toISOString().slice(0, 10);
}

export const asDay = (text: string | null) =>
  text && /^[1-8]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined;

/** As the API takes a range. It ends on a whole day or hour, so that the previous period lines up with it. */
export function bounds({ preset, from, to }: Range, now = new Date()): { from?: string; to?: string } {
  if (preset === 'all') return {};
  if (preset === 'custom') return { from, to: to && addDays(to, 1) };
  if (preset === '24h') {
    const end = now.getTime() - (now.getMinutes() * 60 + now.getSeconds()) * 1000 - now.getMilliseconds() + HOUR_MS;
    return { from: new Date(end - 24 * HOUR_MS).toISOString(), to: new Date(end).toISOString() };
  }
  return { from: addDays(dayOf(now), 1 - DAYS[preset]), to: addDays(dayOf(now), 1) };
}
