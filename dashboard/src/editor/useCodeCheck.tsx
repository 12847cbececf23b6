import { useWatch } from 'react-hook-form';
import { useDebounce } from 'use-debounce';
import { api, type Link } from '@/api/client';
import type { Values } from './values';

/** Asks whether the code is free as it is typed, and gives the short URL that the form would make. */
export function useCodeCheck(link: Link | undefined) {
  const domain = useWatch<Values, 'domain'>({ name: 'domain' });
  const typed = useWatch<Values, 'code'>({ name: 'code' }).trim();
  const [code] = useDebounce(typed, 200);
  const unchanged = link?.code === typed && link.domain === domain;
  const asking = !unchanged && code !== '' && code === typed;
  const { data } = api.useQuery(
    'get',
    '/api/v1/codes/availability',
    { params: { query: { code, domain, link: link?.id } } },
    { enabled: asking },
  );

  if (unchanged) return { shortUrl: link.shortUrl };
  if (!typed) return {};
  if (!asking || !data) return { hint: 'Checking…' };
  if (!data.available) return { problem: data.detail ?? 'This code cannot be used.' };
  return {
    shortUrl: data.shortUrl ?? undefined,
    hint: <span className="text-accent">Available.{link && ' The old short link will keep working.'}</span>,
  };
}
