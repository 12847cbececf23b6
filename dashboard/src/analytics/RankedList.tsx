import { clsx } from 'clsx';
import { formatNumber, formatShare } from '@/ui/format';
import { canFilter, valueName, type Group, type Grouping, type Metric } from './dimensions';

const isRest = ({ value }: Group) => Number(value === 'other');

export const ranked = (groups: Group[], metric: Metric) =>
  groups.filter((group) => group[metric] > 0).sort((a, b) => isRest(a) - isRest(b) || b[metric] - a[metric]);

interface Props {
  grouping: Grouping;
  groups: Group[];
  metric: Metric;
  total: number;
  onPick?: (value: string) => void;
}

export function RankedList({ grouping, groups, metric, total, onPick }: Props) {
  // Among very many links, "other" would flatten every bar but its own.
  const peak = Math.max(1, ...groups.filter((group) => !isRest(group)).map((group) => group[metric]));
  return (
    <ol className="grid grid-cols-1 gap-1">
      {groups.map((group) => {
        const { value, link } = group;
        const pick = onPick && canFilter(grouping, value) ? () => onPick(value) : undefined;
        const Row = pick ? 'button' : 'div';
        return (
          <li key={value}>
            <Row
              onClick={pick}
              className={clsx('flex h-8 w-full items-center gap-3 rounded-md pr-2 text-left', pick && 'hover:bg-page')}
            >
              <span className="relative flex h-full min-w-0 flex-1 items-center px-2.5">
                <span
                  className={clsx(
                    'absolute inset-y-0 left-0 min-w-1 rounded-md',
                    isRest(group) ? 'bg-sunken' : 'bg-tint',
                  )}
                  style={{ width: `${Math.min(100, (100 * group[metric]) / peak)}%` }}
                />
                <span className="relative truncate" title={link?.shortUrl}>
                  {link ? `/${link.code}` : valueName(grouping, value)}
                  {link && <span className="caption ml-2">{link.deleted ? 'Deleted' : link.title}</span>}
                </span>
              </span>
              <span className="min-w-14 text-right font-medium tabular-nums">{formatNumber(group[metric])}</span>
              <span className="caption w-9 text-right tabular-nums">{formatShare(group[metric], total)}</span>
            </Row>
          </li>
        );
      })}
    </ol>
  );
}
