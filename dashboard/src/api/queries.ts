import { MutationCache, QueryCache, QueryClient, useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { toast } from 'sonner';
import { body } from './client';
import { messageOf, statusOf } from './problem';

export const SESSION = ['session'];

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 2_000,
      retry: (failures, error) => failures < 2 && [0, 502, 503, 504].includes(statusOf(error) ?? -1),
    },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError(error, query) {
      if (statusOf(error) === 401 && query.queryKey[0] !== SESSION[0]) {
        void queryClient.invalidateQueries({ queryKey: SESSION });
      }
    },
  }),
  // Few queries are on screen at once, so any change simply reads them all again.
  mutationCache: new MutationCache({ onSettled: () => refresh() }),
});

export function refresh() {
  void queryClient.invalidateQueries();
}

/** Runs changes that have no form: the outcome, good or bad, is shown as a toast. */
export function useAction() {
  const { mutate, isPending } = useMutation({
    mutationFn: ({ change }: { change: () => Promise<unknown>; done?: string }) => change(),
    onSuccess: (_, { done }) => void (done && toast.success(done)),
    onError: (error) => void toast.error(messageOf(error)),
  });
  return { run: (change: () => Promise<unknown>, done?: string) => mutate({ change, done }), busy: isPending };
}

export interface Page<T> {
  items: T[];
  next?: string | null;
}

/** One of the API's lists, a page at a time. */
export function usePages<T>(
  queryKey: unknown[],
  read: (cursor: string | undefined, signal: AbortSignal) => Promise<{ data?: Page<T> }>,
  { pollMs, keepPrevious }: { pollMs?: number; keepPrevious?: boolean } = {},
) {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => body(read(pageParam, signal)),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    // A poll reads every page that is loaded, so a longer list is polled less often.
    refetchInterval: ({ state }) => (pollMs ? pollMs * (state.data?.pages.length ?? 1) : false),
    placeholderData: (previous) => (keepPrevious ? previous : undefined),
  });
}

export type Pages<T> = ReturnType<typeof usePages<T>>;
