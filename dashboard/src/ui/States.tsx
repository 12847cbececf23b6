import { clsx } from 'clsx';
import { CloudAlert, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf, statusOf } from '@/api/problem';
import { Button } from './Button';

export function Empty(props: { icon: LucideIcon; title: string; action?: ReactNode; children?: ReactNode }) {
  return (
    <div className="mx-auto flex max-w-sm flex-col items-center px-4 py-12 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-xl bg-sunken text-soft">
        <props.icon className="size-5" />
      </span>
      <p className="font-semibold">{props.title}</p>
      <p className="mt-1 text-soft wrap-anywhere">{props.children}</p>
      {props.action && <div className="mt-4">{props.action}</div>}
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry: () => unknown }) {
  const missing = statusOf(error) === 404;
  return (
    <div role="alert">
      <Empty
        icon={missing ? SearchX : CloudAlert}
        title={missing ? 'Not found' : 'This could not be loaded'}
        action={!missing && <Button onClick={() => void retry()}>Try again</Button>}
      >
        {messageOf(error)}
      </Empty>
    </div>
  );
}

export function Skeleton({ rows = 3 }: { rows?: number }) {
  return (
    <div role="status" aria-label="Loading" className="grid gap-5 p-4 motion-safe:animate-pulse">
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="grid gap-2">
          <div className={clsx('h-3.5 rounded bg-sunken', row % 2 ? 'w-1/4' : 'w-1/3')} />
          <div className={clsx('h-3 rounded bg-sunken', row % 3 ? 'w-3/5' : 'w-1/2')} />
        </div>
      ))}
    </div>
  );
}

interface LoadedProps<T> {
  query: { data: T | undefined; error: unknown; refetch: () => unknown };
  rows?: number;
  children: (data: T) => ReactNode;
}

/** What has been loaded stays on screen when reading it again fails. */
export function Loaded<T>({ query, rows, children }: LoadedProps<T>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Skeleton rows={rows} />;
}
