import { client, type Schemas } from '@/api/client';
import { TextField, UrlField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { formatAgo, withoutScheme } from '@/ui/format';

type Target = Schemas['ModeratedLink'];

/** Without a target, it asks for the short link. */
export const takeDown = (target?: Target, reason = '') =>
  ask({
    title: target ? `Take down ${withoutScheme(target.link.shortUrl)}?` : 'Take a link down',
    lead: 'It stops working at once, and its owner cannot undo that.',
    action: 'Take down',
    danger: true,
    values: { shortUrl: '', reason },
    fields: (
      <>
        {!target && <UrlField name="shortUrl" label="Short link" required />}
        <TextField name="reason" label="Reason" hint="Its owner sees this." required />
      </>
    ),
    onSubmit: ({ shortUrl, reason }) =>
      client.POST('/api/v1/takedowns', { body: target ? { link: target.link.id, reason } : { shortUrl, reason } }),
  });

/** A suspect destination is never a link, so that nobody opens it by accident. */
export function Suspect({ target, note, when }: { target: Target; note?: string | null; when: string }) {
  return (
    <>
      <p className="line-clamp-2">Leads to {target.link.url}</p>
      {note && <p className="my-1.5 border-l-2 border-edge pl-2.5 whitespace-pre-line text-ink">{note}</p>}
      <p>
        {target.workspace} · {formatAgo(when)}
      </p>
    </>
  );
}
