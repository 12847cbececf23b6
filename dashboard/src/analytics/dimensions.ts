import type { Schemas } from '@/api/client';
import { capitalize } from '@/ui/format';
import { countryName, languageName } from '@/ui/places';

export const DIMENSIONS = {
  country: 'Country',
  city: 'City',
  language: 'Language',
  device: 'Device',
  browser: 'Browser',
  os: 'System',
  referrer: 'Referrer',
  channel: 'Channel',
  trigger: 'Opened by',
  utmCampaign: 'UTM campaign',
  utmSource: 'UTM source',
  utmMedium: 'UTM medium',
  variant: 'Variant',
};

export type Dimension = keyof typeof DIMENSIONS;
export type Grouping = Dimension | 'link' | 'tag';
export type Groupings = [Grouping, ...Grouping[]];
export type Group = Schemas['StatsGroup'];

export const ALL_DIMENSIONS = Object.keys(DIMENSIONS) as Dimension[];

export const METRICS = {
  clicks: {
    name: 'Clicks',
    definition: 'Redirects of people, each counted once. Bots, link previews and browsers’ prefetches are left out.',
  },
  visitors: {
    name: 'Daily visitors',
    definition:
      'Clicks that were a person’s first on a link that day (UTC). Someone who returns the next day, or opens another link, counts again. No cookie is set and no address is stored.',
  },
  bots: {
    name: 'Bots',
    definition:
      'Requests from crawlers, link previews and monitors. They are never part of clicks. A bot that poses as a browser cannot be told apart.',
  },
};

export type Metric = keyof typeof METRICS;

const ABSENT: Partial<Record<Grouping, string>> = {
  referrer: 'No referrer',
  tag: 'No tag',
  utmCampaign: 'No campaign',
  utmSource: 'No source',
  utmMedium: 'No medium',
  variant: 'Main destination',
};

const NAMES: Partial<Record<Grouping, (value: string) => string>> = {
  country: countryName,
  language: languageName,
  channel: capitalize,
  device: (device) => (device === 'tv' ? 'TV' : capitalize(device)),
  trigger: (trigger) => (trigger === 'qr' ? 'QR code' : capitalize(trigger)),
};

export function valueName(grouping: Grouping, value: string) {
  if (value === 'unknown') return ABSENT[grouping] ?? 'Unknown';
  if (value === 'other') return 'Other';
  return NAMES[grouping]?.(value) ?? value;
}

/** "other" is whatever a list left out, and there is no filter for that. Among channels it is a value like the rest. */
export function canFilter(grouping: Grouping, value: string) {
  if (value === 'other') return grouping === 'channel';
  return value !== 'unknown' || (grouping !== 'link' && grouping !== 'tag');
}
