import { CalendarClock, Gauge, Lock, Route, Split, type LucideIcon } from 'lucide-react';
import type { Link } from '@/api/client';
import { Badge, type Tone } from '@/ui/Badge';
import { countOf, formatDate, formatNumber } from '@/ui/format';
import { useDeadReason } from './useDeadReason';

const STATES: Partial<Record<Link['state'], [string, Tone]>> = {
  scheduled: ['Scheduled', 'good'],
  expired: ['Expired', 'warn'],
  disabled: ['Disabled', 'warn'],
  takenDown: ['Taken down', 'bad'],
  deleted: ['Deleted', 'bad'],
};

export function StateBadge({ link }: { link: Link }) {
  const state = STATES[link.state];
  return state && <Badge tone={state[1]}>{state[0]}</Badge>;
}

export function LinkBadges({ link }: { link: Link }) {
  const deadReason = useDeadReason(link);
  return (
    <>
      <StateBadge link={link} />
      {deadReason && (
        <Badge tone="bad" title={deadReason}>
          Dead destination
        </Badge>
      )}
      {link.archived && <Badge>Archived</Badge>}
      {link.hasPassword && <Option icon={Lock} text="Password" />}
      {link.state === 'active' && link.expiresAt && (
        <Option icon={CalendarClock} text={`Until ${formatDate(link.expiresAt)}`} />
      )}
      {link.state === 'active' && link.clicksLeft != null && (
        <Option icon={Gauge} text={`${formatNumber(link.clicksLeft)} left`} />
      )}
      {link.rules.length > 0 && <Option icon={Route} text={countOf(link.rules.length, 'rule')} />}
      {link.variants.length > 0 && <Option icon={Split} text="A/B" />}
    </>
  );
}

function Option({ icon: Icon, text }: { icon: LucideIcon; text: string }) {
  return (
    <Badge>
      <Icon />
      <span className="max-md:in-[li]:sr-only">{text}</span>
    </Badge>
  );
}
