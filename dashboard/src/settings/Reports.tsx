import { CircleCheck } from 'lucide-react';
import { Link } from 'react-router';
import { byId, client, type Schemas } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { capitalize, formatActor, withoutScheme } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { Select } from '@/ui/Select';
import { Empty } from '@/ui/States';
import { oneOf, useAddress } from '@/ui/useAddress';
import { Suspect, takeDown } from './moderation';

const STATUSES = { open: 'Open', dismissed: 'Dismissed', upheld: 'Upheld' };

export function Reports() {
  const [address, change] = useAddress();
  const status = oneOf(STATUSES, address.get('status')) ?? 'open';
  const { run } = useAction();
  const reports = usePages(['reports', status], (cursor) =>
    client.GET('/api/v1/reports', { params: { query: { status, cursor } } }),
  );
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
        action={
          <Select
            aria-label="Which reports"
            choices={STATUSES}
            value={status}
            onChange={(event) => change({ status: event.target.value })}
          />
        }
      >
        <PagedList pages={reports} empty={<Empty icon={CircleCheck} title={`No ${status} reports`} />}>
          {(report) => <ReportRow key={report.id} report={report} />}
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

function ReportRow({ report }: { report: Schemas['Report'] }) {
  const { run } = useAction();
  const { id, target, status, resolvedBy } = report;
  const category = capitalize(report.category);
  const dismiss = () => run(() => client.POST('/api/v1/reports/{id}/dismiss', byId(id)), 'Report dismissed');
  return (
    <Row
      title={withoutScheme(target.link.shortUrl)}
      badges={<Badge tone={resolvedBy ? 'plain' : 'warn'}>{category}</Badge>}
      detail={
        <>
          <Suspect target={target} note={report.details} when={report.createdAt} />
          {resolvedBy && <p>{`${capitalize(status)} by ${formatActor(resolvedBy)}`}</p>}
        </>
      }
    >
      {status === 'open' && (
        <Button small onClick={dismiss}>
          Dismiss
        </Button>
      )}
      {status !== 'upheld' && target.link.state !== 'takenDown' && (
        <Button small look={status === 'open' ? 'danger' : 'plain'} onClick={() => takeDown(target, category)}>
          Take down
        </Button>
      )}
    </Row>
  );
}
