import { KeyRound, Plus } from 'lucide-react';
import { body, byId, client, type Schemas } from '@/api/client';
import { usePages } from '@/api/queries';
import type { Scope } from '@/app/session';
import { CheckboxGroup, TextField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { formatAgo, formatExpiry, instantOf } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { showSecret } from '@/ui/SecretDialog';
import { Empty } from '@/ui/States';

const SCOPES: Record<Scope, string> = {
  'links:read': 'Read links',
  'links:write': 'Create and change links',
  'stats:read': 'Read statistics',
  admin: 'Everything, settings and keys included',
};

const create = () =>
  ask({
    title: 'New API key',
    action: 'Create key',
    values: { name: '', scopes: ['links:read', 'links:write'] as Scope[], expiresAt: '' },
    fields: (
      <>
        <TextField name="name" label="Name" hint="A link’s history shows it for changes made with this key." required />
        <CheckboxGroup name="scopes" label="Permissions" choices={SCOPES} />
        <TextField name="expiresAt" label="Expires" type="datetime-local" hint="Leave empty for never." />
      </>
    ),
    onSubmit: async (values) => {
      const { key } = await body(
        client.POST('/api/v1/keys', { body: { ...values, expiresAt: instantOf(values.expiresAt) } }),
      );
      showSecret('API key', 'Send it in the X-API-Key header.', key);
    },
  });

const revoke = ({ id, name }: Schemas['ApiKey']) =>
  ask({
    title: `Revoke “${name}”?`,
    lead: 'Whatever uses this key stops working within seconds.',
    action: 'Revoke',
    danger: true,
    onSubmit: () => client.DELETE('/api/v1/keys/{id}', byId(id)),
  });

const describe = ({ hint, lastUsedAt, expiresAt }: Schemas['ApiKey']) =>
  [hint && `${hint}…`, lastUsedAt ? `Last used ${formatAgo(lastUsedAt)}` : 'Never used', formatExpiry(expiresAt)]
    .filter(Boolean)
    .join(' · ');

export function Keys() {
  const pages = usePages(['keys'], (cursor) => client.GET('/api/v1/keys', { params: { query: { cursor } } }));
  return (
    <Section
      title="API keys"
      lead={
        <>
          For scripts and integrations. See the{' '}
          <a href="/api/docs" className="link">
            API reference
          </a>
          .
        </>
      }
      action={
        <Button onClick={create}>
          <Plus />
          New key
        </Button>
      }
    >
      <PagedList
        pages={pages}
        empty={
          <Empty icon={KeyRound} title="No keys yet">
            A key can do all that this dashboard does.
          </Empty>
        }
      >
        {(key) => (
          <Row
            key={key.id}
            title={key.name}
            badges={[...key.scopes, ...(key.instanceAdmin ? ['whole instance'] : [])].map((scope) => (
              <Badge key={scope}>{scope}</Badge>
            ))}
            detail={describe(key)}
          >
            <Button small onClick={() => revoke(key)}>
              Revoke
            </Button>
          </Row>
        )}
      </PagedList>
    </Section>
  );
}
