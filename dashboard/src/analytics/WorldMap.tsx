import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { formatNumber } from '@/ui/format';
import { countryName } from '@/ui/places';
import { HEIGHT, loadCountryShapes, WIDTH } from './countryShapes';
import { METRICS, type Group } from './dimensions';
import { useView } from './useView';

/** For the pointer only: the list beside it has the same numbers and filters. */
export function WorldMap({ groups }: { groups: Group[] }) {
  const { metric, toggleFilter } = useView();
  const shapes = useQuery({ queryKey: ['country shapes'], queryFn: loadCountryShapes, staleTime: 'static' }).data;
  const [hovered, setHovered] = useState<string>();
  const counts = new Map(groups.filter(({ value }) => value.length === 2).map((group) => [group.value, group[metric]]));
  const peak = Math.max(...counts.values());
  const shade = (count: number) =>
    `color-mix(in oklab, var(--color-chart) ${18 + 82 * Math.sqrt(count / peak)}%, var(--color-sunken))`;
  return (
    <div className="relative">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Map of ${METRICS[metric].name.toLowerCase()} by country`}
      >
        {shapes?.map(({ name, code, outline }) => {
          const count = counts.get(code);
          return (
            <path
              key={name}
              d={outline}
              strokeWidth={0.7}
              style={count ? { fill: shade(count) } : undefined}
              className={count ? 'cursor-pointer stroke-card hover:opacity-75' : 'fill-line/70 stroke-card'}
              onClick={() => count && toggleFilter('country', code)}
              onPointerEnter={() => setHovered(code)}
              onPointerLeave={() => setHovered(undefined)}
            />
          );
        })}
      </svg>
      {hovered && (
        <p className="floating pointer-events-none absolute bottom-2 left-0 z-auto px-3 py-1.5 text-[13px]">
          {countryName(hovered)}{' '}
          <span className="ml-2 font-semibold tabular-nums">{formatNumber(counts.get(hovered) ?? 0)}</span>
        </p>
      )}
    </div>
  );
}
