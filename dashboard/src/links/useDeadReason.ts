import { api, type Link } from '@/api/client';

/** The most that the API lists at once. */
const LIMIT = 1000;

/** Gives the reason why a link's destination counts as dead, if it does. Settings has the whole list. */
export function useDeadReason({ id, url }: Link) {
  return api.useQuery(
    'get',
    '/api/v1/checks/dead',
    { params: { query: { limit: LIMIT } } },
    {
      staleTime: 60_000,
      select: ({ items }) => items.find((check) => check.linkId === id && check.url === url)?.result.detail,
    },
  ).data;
}
