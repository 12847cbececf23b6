import type { Stats } from './useStats';

const DAY: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' };
const DATE: Intl.DateTimeFormatOptions = { ...DAY, year: 'numeric' };
const CLOCK: Intl.DateTimeFormatOptions = { hour: 'numeric', minute: '2-digit' };
const MONTH: Intl.DateTimeFormatOptions = { month: 'short', year: 'numeric' };

function writer(options: Intl.DateTimeFormatOptions, prefix = '') {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (time: string) => prefix + format.format(new Date(time));
}

/** How to name a bucket: briefly on the axis, and in full beside its number. */
export function timeLabels({ interval, from, to }: Stats) {
  const days = (Date.parse(to) - Date.parse(from)) / 86_400_000;
  if (interval === 'month') return { brief: writer(MONTH), full: writer(MONTH) };
  if (interval === 'hour' || interval === 'quarterHour') {
    return { brief: writer(days > 1.1 ? { ...DAY, ...CLOCK } : CLOCK), full: writer({ ...DAY, ...CLOCK }) };
  }
  return {
    brief: writer(days > 366 ? DATE : DAY),
    full: interval === 'week' ? writer(DATE, 'Week of ') : writer({ ...DATE, weekday: 'short' }),
  };
}
