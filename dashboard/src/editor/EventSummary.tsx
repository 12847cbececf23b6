import type { Schemas } from '@/api/client';
import { formatActor } from '@/ui/format';
import { Ago } from '@/ui/Time';
import { changesIn, headline } from './events';

export function EventSummary({ entry }: { entry: Schemas['HistoryEntry'] }) {
  const changes = changesIn(entry.event);
  return (
    <div className="wrap-anywhere">
      <p className="font-medium">{headline(entry.event)}</p>
      <p className="caption">
        {formatActor(entry.actor)} · <Ago time={entry.at} />
      </p>
      {changes.length > 0 && (
        <dl className="mt-2.5 grid grid-cols-1 gap-x-4 gap-y-1.5 text-[13px] sm:grid-cols-[8rem_minmax(0,1fr)]">
          {changes.map(({ label, before, after }) => (
            <div key={label} className="contents">
              <dt className="text-soft">{label}</dt>
              <dd className="grid justify-items-start gap-1 whitespace-pre-line">
                {before && <del className="rounded bg-bad-tint px-1.5 text-soft">{before}</del>}
                {after && <ins className="rounded bg-tint px-1.5 no-underline">{after}</ins>}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
