import { clsx } from 'clsx';
import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import { formatNumber, formatShare, formatShort, timeZone } from '@/ui/format';
import { Hint } from '@/ui/Hint';
import { Select } from '@/ui/Select';
import { Chart } from './Chart';
import { METRICS, type Metric } from './dimensions';
import type { Stats } from './useStats';
import { INTERVALS, useView } from './useView';

const MAX_POINTS = 800;
const MINUTES = { quarterHour: 15, hour: 60, day: 1440, week: 10_080, month: 43_200 };

export function Overview({ stats }: { stats: Stats }) {
  const { metric, change } = useView();
  const minutes = (Date.parse(stats.to) - Date.parse(stats.from)) / 60_000;
  const intervals = Object.entries(INTERVALS).filter(([name]) => {
    const points = minutes / MINUTES[name as keyof typeof MINUTES];
    return name === stats.interval || (points >= 2 && points <= MAX_POINTS);
  });
  return (
    <section aria-label="Overview" className="card col-span-full overflow-hidden">
      <div className="grid grid-cols-3 divide-x border-b">
        {(Object.keys(METRICS) as Metric[]).map((name) => (
          <Total
            key={name}
            metric={name}
            stats={stats}
            chosen={name === metric}
            onChoose={() => change({ metric: name }, { replace: true })}
          />
        ))}
      </div>
      <div className="relative h-56 p-1.5 sm:h-72 sm:px-2 sm:pt-3">
        {stats[metric] + (stats.previous?.[metric] ?? 0) > 0 ? (
          <Chart stats={stats} metric={metric} />
        ) : (
          <div className="grid h-full content-center px-6 text-center">
            <p className="font-semibold">No {METRICS[metric].name.toLowerCase()} in this period</p>
            <p className="mt-1 text-soft">
              {Date.parse(stats.to) > stats.answeredAt ? 'New ones appear here within seconds.' : 'Try a longer range.'}
            </p>
          </div>
        )}
      </div>
      <div className="caption flex flex-wrap items-center gap-x-4 gap-y-1 px-4 pt-1 pb-3">
        <span className="flex items-center gap-1.5">
          <span className="w-4 border-t-2 border-chart" /> {METRICS[metric].name}
        </span>
        {stats.previous && (
          <span className="flex items-center gap-1.5">
            <span className="w-4 border-t-2 border-dotted border-soft/70" /> Previous period
          </span>
        )}
        <div className="ml-auto flex items-center gap-3">
          {timeZone.replaceAll('_', ' ')} time
          <Select
            aria-label="Interval"
            className="text-ink [&_select]:h-8"
            choices={Object.fromEntries(intervals)}
            value={stats.interval}
            onChange={(event) => change({ interval: event.target.value }, { replace: true })}
          />
        </div>
      </div>
    </section>
  );
}

function Total({
  metric,
  stats,
  chosen,
  onChoose,
}: {
  metric: Metric;
  stats: Stats;
  chosen: boolean;
  onChoose: () => void;
}) {
  const { name, definition } = METRICS[metric];
  const now = stats[metric];
  return (
    <div
      role="group"
      aria-label={name}
      className={clsx('relative min-w-0 px-3 py-3 sm:px-5 sm:py-4', !chosen && 'bg-page/60 hover:bg-page')}
    >
      <div className="flex items-center sm:gap-0.5">
        <button
          aria-pressed={chosen}
          onClick={onChoose}
          className="truncate text-xs font-medium text-soft after:absolute after:inset-0 after:-bottom-px after:border-accent aria-pressed:text-ink aria-pressed:after:border-b-2 sm:text-sm"
        >
          {metric === 'visitors' ? (
            <>
              <span className="max-sm:sr-only">Daily </span>
              <span className="max-sm:capitalize">visitors</span>
            </>
          ) : (
            name
          )}
        </button>
        <Hint about={name}>{definition}</Hint>
      </div>
      <div className="flex flex-wrap items-baseline gap-x-3">
        <data value={now} className="text-xl font-semibold tracking-tight tabular-nums max-sm:w-full sm:text-3xl">
          <span className={clsx(now >= 1e6 && 'max-sm:hidden')}>{formatNumber(now)}</span>
          {now >= 1e6 && <span className="sm:hidden">{formatShort(now)}</span>}
        </data>
        {stats.previous && <Trend now={now} before={stats.previous[metric]} neutral={metric === 'bots'} />}
      </div>
    </div>
  );
}

function Trend({ now, before, neutral }: { now: number; before: number; neutral: boolean }) {
  const Arrow = now > before ? ArrowUpRight : ArrowDownRight;
  return (
    <span className="caption flex items-center gap-1.5 tabular-nums">
      {before > 0 && now !== before && (
        <span
          className={clsx('flex items-center font-medium', !neutral && (now > before ? 'text-accent' : 'text-bad'))}
        >
          <Arrow role="img" aria-label={now > before ? 'Up' : 'Down'} className="size-3.5" />
          {formatShare(Math.abs(now - before), before)}
        </span>
      )}
      <span className="max-lg:sr-only">{now === before ? 'as before' : `from ${formatNumber(before)}`}</span>
    </span>
  );
}
