import { countOf, formatTime } from '@/ui/format';
import { Notice } from '@/ui/Notice';
import type { Stats } from './useStats';

const BEHIND_AFTER_MS = 30_000;

/** Keeps numbers that are late, short or stale from looking final. */
export function Completeness({ stats, stale }: { stats: Stats; stale: boolean }) {
  const counted = Date.parse(stats.countedThrough);
  const behind = stats.answeredAt - counted > BEHIND_AFTER_MS && counted < Date.parse(stats.to);
  if (!behind && !stale && !stats.droppedClicks) return null;
  return (
    <div className="col-span-full grid gap-2">
      {stale && <Notice tone="warn">Hopcount cannot be reached just now, so these numbers may be out of date.</Notice>}
      {behind && (
        <Notice tone="warn">
          Counting is behind. {counted > 0 && `These numbers are complete up to ${formatTime(stats.countedThrough)}. `}
          Later clicks are kept and will appear.
        </Notice>
      )}
      {stats.droppedClicks > 0 && (
        <Notice tone="warn">
          {countOf(stats.droppedClicks, 'redirect')} on this instance could not be recorded in this period, so these
          numbers may be too low.
        </Notice>
      )}
    </div>
  );
}
