import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { client, type Schemas } from '@/api/client';
import { timeZone } from '@/ui/format';
import type { Grouping } from './dimensions';
import { bounds } from './range';
import { useView } from './useView';

export type Stats = Schemas['Stats'] & { answeredAt: number };

/** Room for every country on the map. */
const GROUPS = 250;
const EAGER_MS = 1_500;
const CALM_MS = 30_000;

/**
 * One call for the whole page, so every number on it comes from one snapshot. It is repeated eagerly while the live
 * feed has seen a click that is not counted yet. Times are compared on the server's clock, never the viewer's.
 */
export function useStats(groupBy: Grouping[], lastClickAt?: string) {
  const { selection, range, interval } = useView();
  return useQuery({
    queryKey: ['stats', selection, range, interval, groupBy],
    queryFn: async ({ signal }): Promise<Stats> => {
      const query = { ...selection, ...bounds(range), tz: timeZone, interval, groupBy, limit: GROUPS };
      const { data, response } = await client.GET('/api/v1/stats', { params: { query }, signal });
      return { ...(data as Schemas['Stats']), answeredAt: Date.parse(response.headers.get('Date') ?? '') };
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state: { data } }) =>
      data && lastClickAt && Date.parse(lastClickAt) >= Date.parse(data.countedThrough) ? EAGER_MS : CALM_MS,
  });
}
