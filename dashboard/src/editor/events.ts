import type { Schemas } from '@/api/client';
import { capitalize, formatTime } from '@/ui/format';

type Event = Schemas['HistoryEntry']['event'];
type Settings = Schemas['Settings'];

export const EXPIRY_CAUSES = {
  date: 'its date passed',
  clickLimit: 'its click limit was reached',
  idle: 'nobody clicked it for too long',
};

const time = (value: string | null | undefined) => value && formatTime(value);

function describeRule({ countries, languages, devices, os, from, until, url }: Schemas['Rule']) {
  const conditions = [
    ...countries,
    ...languages,
    ...devices,
    ...os,
    from && `from ${time(from)}`,
    until && `until ${time(until)}`,
  ];
  return `${conditions.filter(Boolean).join(', ')} → ${url}`;
}

const FIELDS: Record<string, (settings: Settings) => string | number | null | undefined> = {
  Destination: ({ url }) => url,
  Title: ({ title }) => title,
  Tags: ({ tags }) => tags.join(', '),
  Notes: ({ notes }) => notes,
  UTM: ({ utm }) =>
    Object.entries(utm)
      .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
      .join(', '),
  Starts: ({ startsAt }) => time(startsAt),
  Expires: ({ expiresAt }) => time(expiresAt),
  'Click limit': ({ maxClicks }) => maxClicks,
  'Idle days': ({ idleDays }) => idleDays,
  'Fallback URL': ({ fallbackUrl }) => fallbackUrl,
  Password: ({ passwordId }) => passwordId && 'Set',
  Rules: ({ rules }) => rules.map((rule) => (rule.name ? `${rule.name}: ` : '') + describeRule(rule)).join('\n'),
  'A/B split': ({ variants }) => variants.map(({ name, weight, url }) => `${name} (${weight}) → ${url}`).join('\n'),
  'Query parameters': ({ forwardQuery }) => (forwardQuery ? '' : 'Not passed on'),
  'Redirect status': ({ redirectStatus }) => (redirectStatus === 302 ? '' : redirectStatus),
};

function compare(before: Settings | undefined, after: Settings) {
  const changes = Object.entries(FIELDS)
    .map(([label, read]) => ({
      label,
      before: String((before && read(before)) ?? ''),
      after: String(read(after) ?? ''),
    }))
    .filter((change) => change.before !== change.after);
  const newPassword = before?.passwordId && after.passwordId && before.passwordId !== after.passwordId;
  return newPassword ? [...changes, { label: 'Password', before: '', after: 'Changed' }] : changes;
}

export function changesIn(event: Event): { label: string; before: string; after: string }[] {
  switch (event.type) {
    case 'created':
      return compare(undefined, event.settings);
    case 'edited':
      return compare(event.before, event.after);
    case 'renamed': {
      const moved = event.from.domain !== event.to.domain;
      const show = ({ domain, code }: Schemas['Address']) => `${moved ? domain : ''}/${code}`;
      return [{ label: 'Code', before: show(event.from), after: show(event.to) }];
    }
    default:
      return [];
  }
}

export function headline(event: Event) {
  switch (event.type) {
    case 'created':
      return event.origin ? 'Imported' : 'Created';
    case 'edited':
      return event.revertedTo ? `Went back to version ${event.revertedTo}` : 'Edited';
    case 'renamed':
      return 'Code changed';
    case 'aliasAdded':
      return `Alias /${event.alias.code} added`;
    case 'aliasRemoved':
      return `Alias /${event.alias.code} removed`;
    case 'codeSurrendered':
      return `Code /${event.address.code} given to another link`;
    case 'expired':
      return `Expired, since ${EXPIRY_CAUSES[event.cause]}`;
    case 'revived':
      return 'Reactivated';
    case 'takenDown':
      return `Taken down: ${event.reason}`;
    default:
      return capitalize(event.type);
  }
}
