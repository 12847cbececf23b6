import { useNavigate } from 'react-router';
import type { Link } from '@/api/client';
import { copyAndSay } from '@/ui/Copy';
import { useShortcut } from '@/ui/useShortcut';
import { analyticsPath } from './paths';
import { showQr } from './QrDialog';

const focusedRow = () => document.activeElement?.closest<HTMLElement>('[data-link]');

function move(step: number) {
  const rows = [...document.querySelectorAll<HTMLElement>('[data-link]')];
  const current = focusedRow();
  rows[current ? rows.indexOf(current) + step : 0]?.querySelector('a')?.focus();
}

/** The current row is the one that has the focus, so Tab and screen readers agree with the shortcuts. */
export function useRowKeys(links: Link[], toggle: (id: string) => void, clearSelection: () => void) {
  const navigate = useNavigate();
  const onRow = (action: (link: Link) => unknown) => () => {
    const link = links.find(({ id }) => id === focusedRow()?.dataset.link);
    if (link) action(link);
  };
  useShortcut('j', () => move(1));
  useShortcut('k', () => move(-1));
  useShortcut(
    'x',
    onRow(({ id }) => toggle(id)),
  );
  useShortcut(
    'y',
    onRow(({ shortUrl }) => copyAndSay(shortUrl)),
  );
  useShortcut(
    'a',
    onRow((link) => navigate(analyticsPath(link))),
  );
  useShortcut('q', onRow(showQr));
  useShortcut('Escape', clearSelection);
}
