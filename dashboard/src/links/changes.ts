import {
  Archive,
  ArchiveRestore,
  CirclePause,
  CirclePlay,
  Flame,
  RotateCcw,
  Trash2,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { toast } from 'sonner';
import { body, client, type Link, type Schemas } from '@/api/client';
import { useAction } from '@/api/queries';
import { useCan } from '@/app/session';
import { ask } from '@/forms/FormDialog';
import { countOf } from '@/ui/format';

type Action = Schemas['BulkChange']['action'];

interface Change {
  action: Action;
  label: string;
  icon: LucideIcon;
  done: string;
  suits: (link: Link) => boolean;
  undo?: Action;
  danger?: boolean;
}

const LINKS_A_CALL = 1000;
const kept = (link: Link) => !link.deletedAt;

const CHANGES: Change[] = [
  {
    action: 'revive',
    label: 'Reactivate',
    icon: RotateCcw,
    done: 'reactivated',
    suits: (link) => link.state === 'expired',
  },
  {
    action: 'enable',
    label: 'Enable',
    icon: CirclePlay,
    done: 'enabled',
    suits: (link) => kept(link) && !link.enabled,
  },
  {
    action: 'disable',
    label: 'Disable',
    icon: CirclePause,
    done: 'disabled',
    undo: 'enable',
    suits: (link) => kept(link) && link.enabled,
  },
  {
    action: 'unarchive',
    label: 'Unarchive',
    icon: ArchiveRestore,
    done: 'unarchived',
    suits: (link) => kept(link) && link.archived,
  },
  {
    action: 'archive',
    label: 'Archive',
    icon: Archive,
    done: 'archived',
    undo: 'unarchive',
    suits: (link) => kept(link) && !link.archived,
  },
  { action: 'restore', label: 'Restore', icon: Undo2, done: 'restored', suits: (link) => !kept(link) },
  { action: 'delete', label: 'Delete', icon: Trash2, done: 'deleted', undo: 'restore', danger: true, suits: kept },
  { action: 'purge', label: 'Erase for good', icon: Flame, done: 'erased', danger: true, suits: (link) => !kept(link) },
];

/** Says which links were refused, and gives those that were changed. */
export async function changeLinks(links: Link[], action: Action, tags?: string[]) {
  const results: Schemas['LinkResults']['items'] = [];
  for (let start = 0; start < links.length; start += LINKS_A_CALL) {
    const ids = links.slice(start, start + LINKS_A_CALL).map(({ id }) => id);
    const { items } = await body(client.POST('/api/v1/links/bulk', { body: { ids, action, tags } }));
    results.push(...items);
  }
  const refused = results.filter((result) => 'status' in result);
  if (refused[0]) toast.error(`${countOf(refused.length, 'link')} could not be changed. ${refused[0].detail}`);
  return results.filter((result) => 'id' in result);
}

/** What can be done to these links. Each change reaches only those that it suits, so undoing it is exact. */
export function useChanges(links: Link[]) {
  const { run } = useAction();
  const canWrite = useCan('links:write');
  const canPurge = useCan('admin');

  async function apply({ action, done, undo, suits }: Change) {
    const changed = await changeLinks(links.filter(suits), action);
    if (!changed.length) return;
    toast.success(`${countOf(changed.length, 'link')} ${done}`, {
      duration: 8_000,
      action: undo && { label: 'Undo', onClick: () => run(() => changeLinks(changed, undo), 'Undone') },
    });
  }

  function start(change: Change) {
    if (change.action !== 'purge') return run(() => apply(change));
    ask({
      title: `Erase ${countOf(links.filter(change.suits).length, 'link')} for good?`,
      lead: 'Destination, history and statistics are erased, and cannot be brought back. Codes stay reserved.',
      action: 'Erase',
      danger: true,
      onSubmit: () => apply(change),
    });
  }

  return CHANGES.filter(({ action, suits }) => (action === 'purge' ? canPurge : canWrite) && links.some(suits)).map(
    (change) => ({ ...change, onSelect: () => start(change) }),
  );
}
