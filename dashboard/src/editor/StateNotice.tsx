import type { Link } from '@/api/client';
import { useChanges } from '@/links/changes';
import { Button } from '@/ui/Button';
import { formatTime } from '@/ui/format';
import { Notice } from '@/ui/Notice';
import { EXPIRY_CAUSES } from './events';

const REMEDIES: Partial<Record<Link['state'], string>> = { expired: 'revive', disabled: 'enable', deleted: 'restore' };

function explain(link: Link) {
  switch (link.state) {
    case 'active':
      return undefined;
    case 'scheduled':
      return `This link starts working on ${link.startsAt ? formatTime(link.startsAt) : 'a later date'}.`;
    case 'expired':
      return `This link has expired${link.expiryCause ? `, since ${EXPIRY_CAUSES[link.expiryCause]}` : ''}.`;
    case 'disabled':
      return 'This link is disabled. Visitors are told that it is gone.';
    case 'takenDown':
      return `An administrator has taken this link down: ${link.takedownReason}`;
    case 'deleted':
      return 'This link is deleted. Its history and statistics are kept.';
  }
}

/** Why the link does not redirect, and the way to mend that. */
export function StateNotice({ link }: { link: Link }) {
  const remedy = useChanges([link]).find(({ action }) => action === REMEDIES[link.state]);
  const reason = explain(link);
  if (!reason) return null;
  return (
    <div className="mb-4">
      <Notice
        tone={link.state === 'scheduled' ? 'good' : 'warn'}
        action={
          remedy && (
            <Button small onClick={remedy.onSelect}>
              {remedy.label}
            </Button>
          )
        }
      >
        {reason}
      </Notice>
    </div>
  );
}
