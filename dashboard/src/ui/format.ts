const whole = new Intl.NumberFormat();
const short = new Intl.NumberFormat(undefined, { notation: 'compact', maximumFractionDigits: 1 });
const percent = new Intl.NumberFormat(undefined, { style: 'percent' });
const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const relative = new Intl.RelativeTimeFormat('en', { style: 'short' });

export const timeZone = day.resolvedOptions().timeZone;

export const formatNumber = (value: number) => whole.format(value);
export const formatShort = (value: number) => short.format(value);
export const formatDate = (time: string) => day.format(new Date(time));
export const formatTime = (time: string) => moment.format(new Date(time));
export const countOf = (count: number, noun: string) => `${whole.format(count)} ${noun}${count === 1 ? '' : 's'}`;
export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function formatShare(part: number, total: number) {
  const share = total ? part / total : 0;
  return share > 0 && share < 0.005 ? `<${percent.format(0.01)}` : percent.format(share);
}

/** Relative for a week, and a date from then on. */
export function formatAgo(time: string, now = Date.now()) {
  const minutes = Math.floor((now - Date.parse(time)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return relative.format(-minutes, 'minute');
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), 'hour');
  return minutes < 7 * 24 * 60 ? relative.format(-Math.floor(minutes / (24 * 60)), 'day') : formatDate(time);
}

export const withoutScheme = (url: string) => url.replace(/^https?:\/\//, '');

/** As a datetime-local field takes it: on the viewer's clock, to the minute. */
export function localTime(time: Date | string) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const instantOf = (local: string) => (local ? new Date(local).toISOString() : null);
export const numberOf = (typed: string) => (typed === '' ? null : Number(typed));

export function formatExpiry(time: string | null | undefined) {
  if (!time) return 'Never expires';
  return `${Date.parse(time) < Date.now() ? 'Expired' : 'Expires'} on ${formatDate(time)}`;
}

/** The API writes a key's changes as `key:` and its name. */
export const formatActor = (actor: string) => actor.replace(/^key:(.*)/s, 'API key “$1”');
