import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { body, client, type Link, type Schemas } from '@/api/client';
import { useCan } from '@/app/session';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { formatTime } from '@/ui/format';
import { Loaded } from '@/ui/States';
import { EventSummary } from './EventSummary';
import { useLink } from './LinkPage';
import { atVersion } from './version';

const STEP = 100;
const MAX_PAGE = 1000;

/** The latest events, newest first. The API lists them from the oldest, and its cursor is a version. */
export function useHistory({ id, version }: Link, count = STEP) {
  return useQuery({
    queryKey: ['history', id, version, count],
    queryFn: async () => {
      const query = { cursor: String(Math.max(0, version - count)), limit: count };
      const { items } = await body(client.GET('/api/v1/links/{id}/history', { params: { path: { id }, query } }));
      return items.toReversed();
    },
    placeholderData: keepPreviousData,
  });
}

export function History() {
  const link = useLink();
  const canWrite = useCan('links:write');
  const [count, setCount] = useState(STEP);

  const goBack = ({ version, at }: Schemas['HistoryEntry']) =>
    ask({
      title: `Go back to version ${version}?`,
      lead: `The link becomes what it was on ${formatTime(at)}. Its clicks stay, and so does this history, so you can return.`,
      action: 'Go back',
      onSubmit: () => client.POST('/api/v1/links/{id}/revert', { params: atVersion(link), body: { version } }),
      done: `Back at version ${version}`,
    });

  return (
    <section aria-label="History" className="card">
      <Loaded query={useHistory(link, count)}>
        {(entries) => (
          <ol className="divide-y">
            {entries.map((entry) => (
              <li key={entry.version} className="flex flex-wrap items-start gap-x-4 gap-y-2 p-4">
                <span className="caption w-7 shrink-0 pt-px tabular-nums max-sm:hidden">v{entry.version}</span>
                <div className="min-w-0 flex-1 basis-64">
                  <EventSummary entry={entry} />
                </div>
                {entry.version === link.version ? (
                  <Badge tone="good">Current</Badge>
                ) : (
                  canWrite && (
                    <Button small onClick={() => goBack(entry)} aria-label={`Go back to version ${entry.version}`}>
                      <Undo2 />
                      Go back
                    </Button>
                  )
                )}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      {count < Math.min(link.version, MAX_PAGE) && (
        <div className="border-t p-2 text-center">
          <Button look="quiet" onClick={() => setCount(count + STEP)}>
            Show earlier changes
          </Button>
        </div>
      )}
    </section>
  );
}
