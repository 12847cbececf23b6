import { AxisBottom, AxisLeft } from '@visx/axis';
import { useParentSize } from '@visx/responsive';
import { scaleLinear } from '@visx/scale';
import { AreaClosed, LinePath } from '@visx/shape';
import { useId, useState, type PointerEvent } from 'react';
import { formatNumber, formatShort } from '@/ui/format';
import { METRICS, type Metric } from './dimensions';
import { timeLabels } from './timeLabels';
import type { Stats } from './useStats';

const MARGIN = { top: 16, right: 12, bottom: 32, left: 44 };
const LABEL = { className: 'fill-soft', fontSize: 12, fontFamily: 'inherit' };
const PIXELS_A_LABEL = 104;

export function Chart({ stats, metric }: { stats: Stats; metric: Metric }) {
  const { parentRef, width, height } = useParentSize({ debounceTime: 0 });
  const [pointed, setPointed] = useState<number>();
  const fade = useId();
  const { brief, full } = timeLabels(stats);
  const { series } = stats;
  const last = series.length - 1;
  const earlier = stats.previous?.series.slice(0, series.length) ?? [];
  // A bucket that has not begun is not drawn as zero.
  const begun = series.filter((bucket) => bucket[metric] > 0 || !(Date.parse(bucket.start) > stats.answeredAt));

  const unfinished = Date.parse(stats.to) > stats.answeredAt;
  const peak = Math.max(4, ...[...series, ...earlier].map((bucket) => bucket[metric]));
  const x = scaleLinear({ domain: [0, last], range: [MARGIN.left, width - MARGIN.right], clamp: true });
  const y = scaleLinear({ domain: [0, peak], range: [height - MARGIN.bottom, MARGIN.top] }).nice(4);
  const line = { x: (_: unknown, index: number) => x(index), y: (bucket: Record<Metric, number>) => y(bucket[metric]) };
  const step = Math.max(1, Math.ceil((last * PIXELS_A_LABEL) / Math.max(1, width - MARGIN.left)));
  const labelled = [...series.keys()].filter((index) => index % step === 0);

  const point = (event: PointerEvent) =>
    setPointed(Math.round(x.invert(event.clientX - event.currentTarget.getBoundingClientRect().left)));
  const marked = pointed ?? begun.length - 1;
  const bucket = series[marked];
  const before = earlier[marked];

  return (
    <div
      ref={parentRef}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setPointed(undefined)}
      className="relative h-full touch-pan-y rounded-lg outline-accent has-focus-visible:outline-2"
    >
      {width > 0 && (
        <svg width={width} height={height} aria-hidden className="absolute">
          <linearGradient id={fade} x2="0" y2="1">
            <stop stopColor="var(--color-chart)" stopOpacity={0.28} />
            <stop offset="1" stopColor="var(--color-chart)" stopOpacity={0.02} />
          </linearGradient>
          {y.ticks(4).map((tick) => (
            <line
              key={tick}
              x1={MARGIN.left}
              x2={width - MARGIN.right}
              y1={y(tick)}
              y2={y(tick)}
              className="stroke-line"
            />
          ))}
          <AxisLeft
            scale={y}
            left={MARGIN.left}
            numTicks={4}
            hideAxisLine
            hideTicks
            tickFormat={(tick) => formatShort(+tick)}
            tickLabelProps={LABEL}
          />
          <AxisBottom
            scale={x}
            top={height - MARGIN.bottom}
            tickValues={labelled}
            hideAxisLine
            hideTicks
            tickFormat={(index) => brief(series[+index]?.start ?? stats.from)}
            tickLabelProps={(index) => ({ ...LABEL, dy: 4, textAnchor: x(index) > width - 40 ? 'end' : 'middle' })}
          />
          <LinePath data={earlier} {...line} strokeWidth={1.25} strokeDasharray="2 3" className="stroke-soft/60" />
          <AreaClosed data={begun} {...line} yScale={y} fill={`url(#${fade})`} />
          {/* The step to a bucket that is still filling stays dashed, so that it does not read as a fall. */}
          <LinePath
            data={begun}
            {...line}
            defined={(_, index) => index >= begun.length - 2}
            strokeWidth={2}
            strokeDasharray="3 4"
            className="stroke-chart"
          />
          <LinePath
            data={unfinished ? begun.slice(0, -1) : begun}
            {...line}
            strokeWidth={2}
            strokeLinejoin="round"
            className="stroke-chart"
          />
          {pointed !== undefined && (
            <line x1={x(pointed)} x2={x(pointed)} y1={MARGIN.top} y2={y(0)} className="stroke-edge" />
          )}
          {bucket && (
            <circle cx={x(marked)} cy={line.y(bucket)} r={4.5} strokeWidth={2} className="fill-chart stroke-card" />
          )}
        </svg>
      )}
      {pointed !== undefined && bucket && (
        <dl
          style={{ left: x(pointed), translate: `${-(100 * x(pointed)) / width}%` }}
          className="floating pointer-events-none absolute top-0 z-10 grid grid-cols-[auto_auto] gap-x-5 gap-y-1 px-3 py-2 text-[13px] whitespace-nowrap tabular-nums [&_dd]:text-right"
        >
          <dt>{full(bucket.start)}</dt>
          <dd className="font-semibold">{formatNumber(bucket[metric])}</dd>
          {before && (
            <div className="contents text-soft">
              <dt>{full(before.start)}</dt>
              <dd>{formatNumber(before[metric])}</dd>
            </div>
          )}
        </dl>
      )}
      {/* Lets arrow keys and screen readers walk along the line. */}
      <input
        type="range"
        aria-label={`${METRICS[metric].name} over time`}
        aria-valuetext={bucket && `${full(bucket.start)}: ${formatNumber(bucket[metric])}`}
        max={last}
        value={marked}
        onChange={(event) => setPointed(event.target.valueAsNumber)}
        onFocus={() => setPointed(marked)}
        onBlur={() => setPointed(undefined)}
        className="sr-only"
      />
    </div>
  );
}
