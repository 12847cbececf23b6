import { CirclePause, CirclePlay, KeyRound, Pencil, Plus, Send, Trash2, Webhook as WebhookIcon } from 'lucide-react';
import { api, body, byId, client, type Schemas } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { CheckboxGroup, TextField, UrlField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { countOf, formatAgo } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { MenuItem, MenuSeparator, MoreMenu } from '@/ui/Menu';
import { Section } from '@/ui/Page';
import { showSecret } from '@/ui/SecretDialog';
import { Empty, Loaded } from '@/ui/States';
import { showDeliveries } from './Deliveries';

type Webhook = Schemas['Webhook'];

const EVENT_NAMES: Record<string, string> = {
  clicks: 'Clicks',
  bots: 'Visits by bots',
  'link.*': 'Any change to a link',
};

function Fields() {
  return (
    <>
      <UrlField name="url" label="Endpoint" placeholder="https://example.com/hooks/hopcount" required />
      <TextField name="description" label="Description" />
      <Loaded query={api.useQuery('get', '/api/v1/webhooks/event-types')}>
        {({ items }) => (
          <CheckboxGroup
            name="events"
            label="Events"
            columns
            choices={Object.fromEntries(items.map((type) => [type, EVENT_NAMES[type] ?? type]))}
          />
        )}
      </Loaded>
    </>
  );
}

const create = () =>
  ask({
    title: 'New webhook',
    action: 'Create webhook',
    values: { url: '', description: '', events: [] as string[] },
    fields: <Fields />,
    onSubmit: async (values) => {
      const { secret } = await body(client.POST('/api/v1/webhooks', { body: values }));
      showSecret('Signing secret', 'Any Standard Webhooks library checks messages with it.', secret);
    },
  });

const edit = ({ id, url, description, events }: Webhook) =>
  ask({
    title: 'Edit webhook',
    action: 'Save',
    values: { url, description: description ?? '', events },
    fields: <Fields />,
    onSubmit: (body) => client.PATCH('/api/v1/webhooks/{id}', { ...byId(id), body }),
  });

const rotate = ({ id }: Webhook) =>
  ask({
    title: 'Replace the signing secret?',
    lead: 'For 24 hours, messages are signed with the old one too.',
    action: 'Replace',
    onSubmit: async () => {
      const { secret } = await body(client.POST('/api/v1/webhooks/{id}/secret', byId(id)));
      showSecret('Signing secret', 'The old one works for 24 hours more.', secret);
    },
  });

const remove = ({ id }: Webhook) =>
  ask({
    title: 'Delete this webhook?',
    lead: 'Its waiting messages and its log go with it.',
    action: 'Delete',
    danger: true,
    onSubmit: () => client.DELETE('/api/v1/webhooks/{id}', byId(id)),
  });

export function Webhooks() {
  const pages = usePages(['webhooks'], (cursor) => client.GET('/api/v1/webhooks', { params: { query: { cursor } } }));
  return (
    <Section
      title="Webhooks"
      lead="Signed messages about links and clicks, retried when your server is down."
      action={
        <Button onClick={create}>
          <Plus />
          New webhook
        </Button>
      }
    >
      <PagedList
        pages={pages}
        empty={
          <Empty icon={WebhookIcon} title="No webhooks yet">
            Tell another system when a link changes or is clicked.
          </Empty>
        }
      >
        {(webhook) => <WebhookRow key={webhook.id} webhook={webhook} />}
      </PagedList>
    </Section>
  );
}

function WebhookRow({ webhook }: { webhook: Webhook }) {
  const { run } = useAction();
  const { id, url, enabled, events, lastSuccessAt } = webhook;
  const toggle = () => run(() => client.PATCH('/api/v1/webhooks/{id}', { ...byId(id), body: { enabled: !enabled } }));
  const test = () => run(() => client.POST('/api/v1/webhooks/{id}/test', byId(id)).then(() => showDeliveries(webhook)));
  const facts = [
    webhook.description && url,
    events.length > 3 ? countOf(events.length, 'event') : events.join(', '),
    webhook.disabledReason ?? (lastSuccessAt ? `Last delivered ${formatAgo(lastSuccessAt)}` : 'Nothing delivered yet'),
  ];
  return (
    <Row
      title={webhook.description ?? url}
      badges={enabled ? webhook.failingSince && <Badge tone="bad">Failing</Badge> : <Badge tone="warn">Off</Badge>}
      detail={facts.filter(Boolean).join(' · ')}
    >
      <Button small onClick={() => showDeliveries(webhook)}>
        Deliveries
      </Button>
      <MoreMenu of={url}>
        <MenuItem icon={Pencil} label="Edit" onSelect={() => edit(webhook)} />
        <MenuItem icon={Send} label="Send a test" onSelect={test} />
        <MenuItem icon={KeyRound} label="Replace the secret" onSelect={() => rotate(webhook)} />
        <MenuItem
          icon={enabled ? CirclePause : CirclePlay}
          label={enabled ? 'Turn off' : 'Turn on'}
          onSelect={toggle}
        />
        <MenuSeparator />
        <MenuItem icon={Trash2} label="Delete" danger onSelect={() => remove(webhook)} />
      </MoreMenu>
    </Row>
  );
}
