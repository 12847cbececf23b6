import { CalendarClock, Lock, Megaphone, Settings2 } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { Checkbox, SelectField, TextArea, TextField, UrlField } from '@/forms/Field';
import { capitalize, countOf, formatDate, timeZone } from '@/ui/format';
import { Disclosure } from './Disclosure';
import type { Values } from './values';

const UTM_EXAMPLES = {
  source: 'newsletter',
  medium: 'email',
  campaign: 'spring-sale',
  term: 'running shoes',
  content: 'header-button',
};
const STATUSES = { 302: '302, temporary', 307: '307, temporary', 301: '301, permanent', 308: '308, permanent' };

const listed = (...parts: (string | false)[]) => capitalize(parts.filter(Boolean).join(' · '));

export function UtmOptions() {
  const utm = useWatch<Values, 'utm'>({ name: 'utm' });
  return (
    <Disclosure
      icon={Megaphone}
      title="UTM parameters"
      summary={Object.values(utm).filter(Boolean).join(' · ')}
      lead="Added to the destination, so that your site’s analytics know the campaign."
    >
      {Object.entries(UTM_EXAMPLES).map(([name, example]) => (
        <TextField key={name} name={`utm.${name}`} label={capitalize(name)} placeholder={`e.g. ${example}`} />
      ))}
    </Disclosure>
  );
}

export function LifetimeOptions() {
  const { startsAt, expiresAt, maxClicks, idleDays } = useWatch<Values>();
  return (
    <Disclosure
      icon={CalendarClock}
      title="Start and expiry"
      summary={listed(
        !!startsAt && `from ${formatDate(startsAt)}`,
        !!expiresAt && `until ${formatDate(expiresAt)}`,
        !!maxClicks && countOf(Number(maxClicks), 'click'),
        !!idleDays && (idleDays === '0' ? 'never idle' : countOf(Number(idleDays), 'idle day')),
      )}
      lead={`Expiry deletes nothing and can be undone. Times are in ${timeZone}.`}
    >
      <TextField name="startsAt" label="Starts" type="datetime-local" max="9999-12-31T00:00" />
      <TextField name="expiresAt" label="Expires" type="datetime-local" max="9999-12-31T00:00" />
      <TextField name="maxClicks" label="Click limit" type="number" min={1} hint="Bots do not use it up." />
      <TextField
        name="idleDays"
        label="Days without a click"
        type="number"
        min={0}
        placeholder="The workspace’s default"
        hint="The link expires after so many. 0 is never."
      />
      <UrlField
        name="fallbackUrl"
        label="Fallback URL"
        hint="Where visitors go before the start and after the end."
        className="col-span-full"
      />
    </Disclosure>
  );
}

export function PasswordOptions({ isSet }: { isSet?: boolean }) {
  const { password, removePassword } = useWatch<Values>();
  return (
    <Disclosure
      icon={Lock}
      title="Password"
      summary={!removePassword && (isSet || !!password) && 'On'}
      lead="Visitors must type it before they are sent on."
    >
      {!removePassword && (
        <TextField
          name="password"
          label={isSet ? 'New password' : 'Link password'}
          type="password"
          autoComplete="new-password"
          placeholder={isSet ? 'Leave empty to keep the current one' : undefined}
        />
      )}
      {isSet && (
        <div className="col-span-full">
          <Checkbox name="removePassword" label="Remove the password" />
        </div>
      )}
    </Disclosure>
  );
}

export function OtherOptions() {
  const { notes, redirectStatus, forwardQuery } = useWatch<Values>();
  const permanent = redirectStatus === '301' || redirectStatus === '308';
  return (
    <Disclosure
      icon={Settings2}
      title="Notes and redirect"
      summary={listed(
        !!notes && 'has notes',
        redirectStatus !== '302' && `${redirectStatus}`,
        !forwardQuery && 'query not passed on',
      )}
    >
      <TextArea name="notes" label="Notes" className="col-span-full" />
      <SelectField
        name="redirectStatus"
        label="Redirect status"
        choices={STATUSES}
        hint={permanent && 'Search engines and some apps remember a permanent redirect, and may miss later edits.'}
      />
      <div className="col-span-full">
        <Checkbox
          name="forwardQuery"
          label="Pass query parameters on"
          hint="What a visitor adds after a ? is appended to the destination."
        />
      </div>
    </Disclosure>
  );
}
