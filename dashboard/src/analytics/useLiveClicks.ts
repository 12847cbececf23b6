import { useEffect, useState, useSyncExternalStore } from 'react';
import { apiUrl, type Schemas } from '@/api/client';
import type { Selection } from './useView';

/** An event of the stream, which OpenAPI cannot describe. */
export interface LiveClick {
  id: string;
  time: string;
  bot: boolean;
  trigger: string;
  country?: string;
  device?: string;
  browser?: string;
  referrer?: string;
  link: Schemas['LinkLabel'];
}

const KEPT = 8;
const RETRY_MS = 10_000;
const DRAW_EVERY_MS = 250;

function onVisibility(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The latest clicks, newest first. A hidden tab does not listen: a browser allows a host only six connections. */
export function useLiveClicks(selection: Selection) {
  const url = apiUrl('/api/v1/stats/live', selection);
  const visible = useSyncExternalStore(onVisibility, () => !document.hidden);
  const [feed, setFeed] = useState({ url, clicks: [] as LiveClick[] });
  const [listening, setListening] = useState(false);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!visible) return;
    const source = new EventSource(url);
    let arrived: LiveClick[] = [];
    let retry: number | undefined;
    source.addEventListener('ready', () => setListening(true));
    source.addEventListener('click', (event: MessageEvent<string>) => {
      arrived = [JSON.parse(event.data) as LiveClick, ...arrived].slice(0, KEPT);
    });
    source.onerror = () => {
      setListening(false);
      // It reconnects by itself, except after an error status.
      if (source.readyState === EventSource.CLOSED) retry = window.setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
    };
    const drawing = setInterval(() => {
      const fresh = arrived.splice(0);
      if (fresh.length)
        setFeed((old) => ({ url, clicks: [...fresh, ...(old.url === url ? old.clicks : [])].slice(0, KEPT) }));
    }, DRAW_EVERY_MS);
    return () => {
      source.close();
      clearInterval(drawing);
      clearTimeout(retry);
      setListening(false);
    };
  }, [url, visible, attempt]);

  return { clicks: feed.url === url ? feed.clicks : [], listening };
}
