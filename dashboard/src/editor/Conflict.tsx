import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Link } from '@/api/client';
import { FormError } from '@/forms/Form';
import { Loaded } from '@/ui/States';
import { EventSummary } from './EventSummary';
import { useHistory } from './History';

export function Conflict({ link, since, children }: { link: Link; since: number; children: ReactNode }) {
  const history = useHistory(link);
  return (
    <div role="alert" className="floating sticky bottom-4 z-10 grid grid-cols-1 gap-3 border-warn/50 p-4">
      <div>
        <p className="flex items-center gap-2 font-semibold">
          <TriangleAlert className="text-warn" />
          This link was changed while you were editing
        </p>
        <p className="caption mt-1">
          Nothing of yours is saved yet. Saving on top replaces only the fields that you changed.
        </p>
      </div>
      <div tabIndex={0} className="grid max-h-44 grid-cols-1 gap-3 overflow-y-auto rounded-lg bg-page p-3">
        <Loaded query={history} rows={1}>
          {(entries) =>
            entries
              .filter(({ version }) => version > since)
              .map((entry) => <EventSummary key={entry.version} entry={entry} />)
          }
        </Loaded>
      </div>
      <FormError />
      <div className="flex flex-wrap justify-end gap-2">{children}</div>
    </div>
  );
}
