import { CircleCheck } from 'lucide-react';
import { Link } from 'react-router';
import { byId, client, type Schemas } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { TextField, UrlField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { capitalize, formatAgo, withoutScheme } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { Empty } from '@/ui/States';

const takeDown = (report?: Schemas['Report']) =>
  ask({
    title: report ? `Take down ${withoutScheme(report.target.link.shortUrl)}?` : 'Take a link down',
    lead: 'It stops working at once, and its owner cannot undo that.',
    action: 'Take down',
    danger: true,
    values: { shortUrl: '', reason: capitalize(report?.category ?? '') },
    fields: (
      <>
        {!report && <UrlField name="shortUrl" label="Short link" required />}
        <TextField name="reason" label="Reason" hint="Its owner sees this." required />
      </>
    ),
    onSubmit: ({ shortUrl, reason }) =>
      client.POST('/api/v1/takedowns', {
        body: report ? { link: report.target.link.id, reason } : { shortUrl, reason },
      }),
  });

/** A suspect destination is never a link, so that nobody opens it by accident. */
function Suspect({ target, note, when }: { target: Schemas['ModeratedLink']; note?: string | null; when: string }) {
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

export function Reports() {
  const { run } = useAction();
  const reports = usePages(['reports'], (cursor) => client.GET('/api/v1/reports', { params: { query: { cursor } } }));
  const takedowns = usePages(['takedowns'], (cursor) =>
    client.GET('/api/v1/takedowns', { params: { query: { cursor } } }),
  );
  const reinstate = (linkId: string) =>
    run(() => client.DELETE('/api/v1/takedowns/{linkId}', { params: { path: { linkId } } }), 'Link reinstated');
  return (
    <>
      <Section
        title="Abuse reports"
        lead={
          <>
            Anyone can send one through the{' '}
            <Link to="/report" className="link">
              report form
            </Link>
            .
          </>
        }
      >
        <PagedList pages={reports} empty={<Empty icon={CircleCheck} title="No open reports" />}>
          {(report) => (
            <Row
              key={report.id}
              title={withoutScheme(report.target.link.shortUrl)}
              badges={<Badge tone="warn">{capitalize(report.category)}</Badge>}
              detail={<Suspect target={report.target} note={report.details} when={report.createdAt} />}
            >
              <Button
                small
                onClick={() =>
                  run(() => client.POST('/api/v1/reports/{id}/dismiss', byId(report.id)), 'Report dismissed')
                }
              >
                Dismiss
              </Button>
              <Button small look="danger" onClick={() => takeDown(report)}>
                Take down
              </Button>
            </Row>
          )}
        </PagedList>
      </Section>
      <Section title="Taken down" action={<Button onClick={() => takeDown()}>Take a link down</Button>}>
        <PagedList pages={takedowns} rows={1} empty={<p className="p-4 text-soft">No link has been taken down.</p>}>
          {({ target, reason, createdAt }) => (
            <Row
              key={target.link.id}
              title={withoutScheme(target.link.shortUrl)}
              detail={<Suspect target={target} note={reason} when={createdAt} />}
            >
              <Button small onClick={() => reinstate(target.link.id)}>
                Reinstate
              </Button>
            </Row>
          )}
        </PagedList>
      </Section>
    </>
  );
}
