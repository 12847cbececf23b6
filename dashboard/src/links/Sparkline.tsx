import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { body, client, type Link } from '@/api/client';
import { timeZone } from '@/ui/format';

const LINKS_A_CALL = 100;
const WIDTH = 96;
const HEIGHT = 28;

/** Daily clicks by link id. They are read again whenever a total moves. */
export function useSparklines(links: Link[]) {
  const clicked = links.filter((link) => link.clicks > 0);
  const { data } = useQuery({
    queryKey: ['sparklines', clicked.map(({ id, clicks }) => [id, clicks])],
    queryFn: async ({ signal }) => {
      const lines = new Map<string, number[]>();
      for (let start = 0; start < clicked.length; start += LINKS_A_CALL) {
        const query = { link: clicked.slice(start, start + LINKS_A_CALL).map(({ id }) => id), tz: timeZone };
        const { items } = await body(client.GET('/api/v1/stats/sparklines', { params: { query }, signal }));
        for (const { linkId, clicks } of items) lines.set(linkId, clicks);
      }
      return lines;
    },
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });
  return data ?? new Map<string, number[]>();
}

export function Sparkline({ clicks = [0, 0] }: { clicks?: number[] }) {
  const peak = Math.max(...clicks);
  const points = clicks
    .map((count, day) => `${(day * WIDTH) / (clicks.length - 1)},${HEIGHT - 1 - (count / (peak || 1)) * (HEIGHT - 3)}`)
    .join(' ');
  return (
    <svg width={WIDTH} height={HEIGHT} aria-hidden className="overflow-visible max-sm:hidden">
      {peak > 0 && <polygon points={`0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}`} className="fill-chart/12" />}
      <polyline
        points={points}
        fill="none"
        strokeWidth={1.5}
        strokeLinejoin="round"
        className={peak ? 'stroke-chart' : 'stroke-line'}
      />
    </svg>
  );
}
