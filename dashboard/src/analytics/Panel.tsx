import { clsx } from 'clsx';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '@/ui/Button';
import { closeDialog, Dialog, openDialog } from '@/ui/Dialog';
import { Skeleton } from '@/ui/States';
import { METRICS, type Grouping, type Groupings } from './dimensions';
import { ranked, RankedList } from './RankedList';
import type { Stats } from './useStats';
import { useView } from './useView';

const ROWS = 7;

const TABS: Record<Grouping, string> = {
  link: 'Links',
  tag: 'Tags',
  referrer: 'Referrers',
  channel: 'Channels',
  trigger: 'QR',
  country: 'Countries',
  city: 'Cities',
  language: 'Languages',
  device: 'Type',
  browser: 'Browser',
  os: 'System',
  utmCampaign: 'Campaign',
  utmSource: 'Source',
  utmMedium: 'Medium',
  variant: 'Variants',
};

interface Props {
  title: string;
  tabs: Groupings;
  stats: Stats;
  /** Its rows cannot become filters. */
  fixed?: boolean;
  /** Shown beside the list, in a panel of double width. */
  children?: ReactNode;
}

export function Panel({ title, tabs, stats, fixed, children }: Props) {
  const { metric, tabAmong, openTab, toggleFilter } = useView();
  const grouping = tabAmong(tabs);
  const groups = stats.breakdowns[grouping];
  const rows = ranked(groups ?? [], metric);

  function pick(value: string) {
    closeDialog();
    toggleFilter(grouping, value);
  }
  const list = (count: number) => (
    <RankedList
      grouping={grouping}
      groups={rows.slice(0, count)}
      metric={metric}
      total={stats[metric]}
      onPick={fixed ? undefined : pick}
    />
  );
  const showAll = () =>
    openDialog(
      <Dialog title={`${title}: ${TABS[grouping].toLowerCase()}`} lead={`By ${METRICS[metric].name.toLowerCase()}.`}>
        {list(rows.length)}
      </Dialog>,
    );

  return (
    <Tabs.Root value={grouping} onValueChange={(tab) => openTab(tab, tabs)} asChild>
      <section aria-label={title} className={clsx('card flex min-w-0 flex-col', children && 'col-span-full')}>
        <div className="flex h-11 justify-between gap-3 border-b px-4">
          <h2 className="self-center font-semibold whitespace-nowrap">{title}</h2>
          <Tabs.List
            aria-label={title}
            className={clsx('-mb-px flex gap-3 text-[13px] sm:gap-4', tabs.length === 1 && 'hidden')}
          >
            {tabs.map((tab) => (
              <Tabs.Trigger key={tab} value={tab} className="tab">
                {TABS[tab]}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        </div>
        <div className={clsx('grid grow grid-cols-1', children && 'items-center md:grid-cols-[3fr_2fr]')}>
          {children && <div className="grid grid-cols-1 px-4 pt-4 md:pb-3">{children}</div>}
          <Tabs.Content value={grouping} className="flex min-h-36 min-w-0 flex-col self-stretch p-2">
            {!groups ? (
              <Skeleton rows={3} />
            ) : rows.length ? (
              list(ROWS)
            ) : (
              <p className="m-auto text-soft">Nothing in this period</p>
            )}
            {grouping === 'tag' && rows.length > 0 && (
              <p className="caption px-2.5 pt-2">A link with several tags counts under each.</p>
            )}
            {grouping === 'city' && rows.length === 1 && rows[0]?.value === 'unknown' && (
              <p className="caption px-2.5 pt-2">Cities appear once the operator has added a city database.</p>
            )}
            {rows.length > ROWS && (
              <Button look="quiet" small className="mt-1" onClick={showAll}>
                Show more
              </Button>
            )}
          </Tabs.Content>
        </div>
      </section>
    </Tabs.Root>
  );
}
