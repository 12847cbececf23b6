import { Plus, ShieldBan } from 'lucide-react';
import { client } from '@/api/client';
import { usePages } from '@/api/queries';
import { TextField, UrlField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { formatActor, formatDate } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { Empty } from '@/ui/States';

const POLL_MS = 5_000;

const block = () =>
  ask({
    title: 'Block a host',
    lead: 'Links to it and its subdomains are taken down in every workspace, and new ones are refused.',
    action: 'Block',
    danger: true,
    values: { host: '', reason: '' },
    fields: (
      <>
        <UrlField name="host" label="Host" placeholder="example.com" required />
        <TextField name="reason" label="Note" hint="Only administrators see it." />
      </>
    ),
    onSubmit: ({ host, reason }) => client.POST('/api/v1/blocklist', { body: { host, reason: reason || null } }),
  });

const unblock = (host: string) =>
  ask({
    title: `Unblock ${host}?`,
    lead: 'The links that only this entry stopped start working again.',
    action: 'Unblock',
    onSubmit: () => client.DELETE('/api/v1/blocklist/{host}', { params: { path: { host } } }),
  });

export function Blocklist() {
  const pages = usePages(
    ['blocklist'],
    (cursor) => client.GET('/api/v1/blocklist', { params: { query: { cursor } } }),
    { pollMs: POLL_MS },
  );
  return (
    <Section
      title="Blocklist"
      lead="Hosts that no link, rule or fallback on this instance may lead to."
      action={
        <Button onClick={block}>
          <Plus />
          Block a host
        </Button>
      }
    >
      <PagedList pages={pages} empty={<Empty icon={ShieldBan} title="No host is blocked" />}>
        {({ host, reason, applying, createdBy, createdAt }) => (
          <Row
            key={host}
            title={host}
            badges={applying && <Badge tone="warn">Stopping its links…</Badge>}
            detail={[reason, `Blocked by ${formatActor(createdBy)} on ${formatDate(createdAt)}`]
              .filter(Boolean)
              .join(' · ')}
          >
            <Button small onClick={() => unblock(host)}>
              Unblock
            </Button>
          </Row>
        )}
      </PagedList>
    </Section>
  );
}
