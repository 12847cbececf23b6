import type { ReactNode } from 'react';
import type { Pages } from '@/api/queries';
import { Button } from './Button';
import { Loaded } from './States';

interface Props<T> {
  pages: Pages<T>;
  empty?: ReactNode;
  rows?: number;
  children: (item: T, index: number) => ReactNode;
}

export function PagedList<T>({ pages, empty, rows, children }: Props<T>) {
  return (
    <Loaded query={pages} rows={rows}>
      {(items) => (
        <>
          {items.length ? <ul className="divide-y">{items.map(children)}</ul> : empty}
          {pages.hasNextPage && (
            <div className="border-t p-2 text-center">
              <Button look="quiet" busy={pages.isFetchingNextPage} onClick={() => void pages.fetchNextPage()}>
                Show more
              </Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Row(props: { title: ReactNode; badges?: ReactNode; detail?: ReactNode; children?: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-52 has-[+*>[aria-haspopup=menu]:last-child]:not-has-[+*>button+button]:basis-24">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="min-w-0 font-medium wrap-anywhere">{props.title}</span>
          {props.badges}
        </div>
        {props.detail && <div className="caption mt-0.5 wrap-anywhere">{props.detail}</div>}
      </div>
      {props.children && <div className="flex items-center gap-2">{props.children}</div>}
    </li>
  );
}
