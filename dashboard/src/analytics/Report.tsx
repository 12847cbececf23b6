import { clsx } from 'clsx';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { Button } from '@/ui/Button';
import { Failure, Skeleton } from '@/ui/States';
import { Completeness } from './Completeness';
import type { Grouping, Groupings } from './dimensions';
import { Overview } from './Overview';
import { Panel } from './Panel';
import { useStats } from './useStats';
import { useView } from './useView';
import { Variants } from './Variants';

const WorldMap = lazy(async () => ({ default: (await import('./WorldMap')).WorldMap }));

const SOURCES: Groupings = ['referrer', 'channel', 'trigger'];
const PLACES: Groupings = ['country', 'city', 'language'];
const DEVICES: Groupings = ['device', 'browser', 'os'];
const CAMPAIGNS: Groupings = ['utmCampaign', 'utmSource', 'utmMedium'];

interface Props {
  /** Absent when the page is about one link. */
  linkTabs: Groupings | undefined;
  shared?: boolean;
  variants?: Schemas['Variant'][];
  lastClickAt?: string;
  /** One more card, at the end. */
  children?: ReactNode;
}

export function Report({ linkTabs, shared, variants = [], lastClickAt, children }: Props) {
  const { tabAmong, interval, change } = useView();
  const open = [linkTabs, SOURCES, PLACES, DEVICES, CAMPAIGNS].filter((tabs) => tabs !== undefined).map(tabAmong);
  const query = useStats(
    [...new Set<Grouping>([...open, 'country', ...(linkTabs ? [] : ['variant' as const])])],
    lastClickAt,
  );
  const stats = query.data;

  if (!stats) {
    return (
      <div className="card grid min-h-104 content-center">
        {query.error ? <Failure error={query.error} retry={query.refetch} /> : <Skeleton rows={6} />}
        {query.error && interval && (
          <Button className="mx-auto -mt-8" look="quiet" onClick={() => change({ interval: undefined })}>
            Let the chart choose its interval
          </Button>
        )}
      </div>
    );
  }
  const routed = variants.length > 0 || stats.breakdowns.variant?.some(({ value }) => value !== 'unknown');
  // Leaves no gap in the two columns: the map takes a whole row, and so does a last card that has no neighbour.
  const cards = 3 + Number(!!linkTabs) + Number(!!routed) + Number(!!children);
  return (
    <div
      aria-busy={query.isPlaceholderData}
      className={clsx(
        'grid grid-flow-dense grid-cols-1 gap-4 transition-opacity md:grid-cols-2',
        cards % 2 === 1 && 'md:[&>:last-child]:col-span-full',
        query.isPlaceholderData && 'opacity-60 delay-300',
      )}
    >
      <Completeness stats={stats} stale={query.isError} />
      <Overview stats={stats} />
      {routed && <Variants groups={stats.breakdowns.variant ?? []} variants={variants} />}
      {linkTabs && <Panel title="Top links" tabs={linkTabs} stats={stats} fixed={shared} />}
      <Panel title="Sources" tabs={SOURCES} stats={stats} />
      <Panel title="Places" tabs={PLACES} stats={stats}>
        <div className="aspect-[960/440]">
          <Suspense>
            <WorldMap groups={stats.breakdowns.country ?? []} />
          </Suspense>
        </div>
        <a
          href="https://db-ip.com"
          target="_blank"
          rel="noreferrer"
          className="justify-self-start text-xs text-soft hover:underline"
        >
          IP geolocation by DB-IP
        </a>
      </Panel>
      <Panel title="Devices" tabs={DEVICES} stats={stats} />
      <Panel title="UTM" tabs={CAMPAIGNS} stats={stats} />
      {children}
    </div>
  );
}
