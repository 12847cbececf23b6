import { oneOf, useAddress } from '@/ui/useAddress';
import { ALL_DIMENSIONS, METRICS, type Dimension, type Grouping, type Groupings } from './dimensions';
import { asDay, RANGES, type Range } from './range';

export const INTERVALS = {
  quarterHour: 'By quarter hour',
  hour: 'By hour',
  day: 'By day',
  week: 'By week',
  month: 'By month',
};

export type Selection = { link?: string; tag?: string; domain?: string } & Partial<Record<Dimension, string[]>>;

/** All that an analytics page shows, read from its address and written back to it. */
export function useView() {
  const [address, change] = useAddress();
  const single = (name: string) => address.get(name) || undefined;

  const selection: Selection = { link: single('link'), tag: single('tag'), domain: single('domain') };
  for (const dimension of ALL_DIMENSIONS) {
    if (address.has(dimension)) selection[dimension] = address.getAll(dimension);
  }
  const from = asDay(address.get('from'));
  const to = asDay(address.get('to'));
  const range: Range = { preset: from || to ? 'custom' : (oneOf(RANGES, address.get('range')) ?? '30d'), from, to };
  const tabs = address.getAll('by');

  return {
    selection,
    range,
    interval: oneOf(INTERVALS, address.get('interval')),
    metric: oneOf(METRICS, address.get('metric')) ?? 'clicks',
    change,
    /** Which of a panel's groupings is open. */
    tabAmong: (groupings: Groupings) => groupings.find((name) => tabs.includes(name)) ?? groupings[0],
    openTab: (tab: string, among: string[]) => {
      change(
        { by: [...tabs.filter((name) => !among.includes(name)), ...(tab === among[0] ? [] : [tab])] },
        { replace: true },
      );
    },
    toggleFilter: (grouping: Grouping, value: string) => {
      const values = address.getAll(grouping);
      const others = grouping === 'link' || grouping === 'tag' ? [] : values;
      change({ [grouping]: values.includes(value) ? values.filter((other) => other !== value) : [...others, value] });
    },
  };
}
