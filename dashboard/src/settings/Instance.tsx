import { Globe, KeyRound, Plus, ShieldCheck, Trash2, UserRoundPlus } from 'lucide-react';
import { body, byId, client, type Schemas } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { TextField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { PagedList, Row } from '@/ui/List';
import { MenuItem, MoreMenu } from '@/ui/Menu';
import { Section } from '@/ui/Page';
import { showSecret } from '@/ui/SecretDialog';
import { addDomain } from './Domains';
import { handOver, invite } from './oneTimeLinks';

const addWorkspace = () =>
  ask({
    title: 'New workspace',
    lead: 'You become its owner, and can switch to it at the top of the page.',
    action: 'Create workspace',
    values: { name: '' },
    fields: <TextField name="name" label="Name" required />,
    onSubmit: async ({ name }) => {
      const { key } = await body(client.POST('/api/v1/workspaces', { body: { name } }));
      showSecret('The workspace’s first API key', 'Only scripts need it.', key);
    },
  });

const deletePerson = ({ id, name }: Schemas['Person']) =>
  ask({
    title: `Delete the account of ${name}?`,
    lead: 'The links and keys that it made stay.',
    action: 'Delete',
    danger: true,
    onSubmit: () => client.DELETE('/api/v1/people/{id}', byId(id)),
  });

export function Instance() {
  const people = usePages(['people'], (cursor) => client.GET('/api/v1/people', { params: { query: { cursor } } }));
  const workspaces = usePages(['workspaces'], (cursor) =>
    client.GET('/api/v1/workspaces', { params: { query: { cursor } } }),
  );
  return (
    <>
      <Section
        title="Workspaces"
        lead="Every workspace on this instance."
        action={
          <Button onClick={addWorkspace}>
            <Plus />
            New workspace
          </Button>
        }
      >
        <PagedList pages={workspaces}>
          {(workspace) => (
            <Row key={workspace.id} title={workspace.name}>
              <MoreMenu of={workspace.name}>
                <MenuItem icon={UserRoundPlus} label="Invite someone" onSelect={() => invite(workspace)} />
                <MenuItem icon={Globe} label="Give it a domain" onSelect={() => addDomain(workspace)} />
              </MoreMenu>
            </Row>
          )}
        </PagedList>
      </Section>
      <Section title="People" lead="Administrators manage workspaces, domains, the blocklist and abuse reports.">
        <PagedList pages={people}>{(person) => <PersonRow key={person.id} person={person} />}</PagedList>
      </Section>
    </>
  );
}

function PersonRow({ person }: { person: Schemas['Person'] }) {
  const { run } = useAction();
  const { id, name, email, instanceAdmin } = person;
  const toggleAdmin = () =>
    run(() => client.PATCH('/api/v1/people/{id}', { ...byId(id), body: { instanceAdmin: !instanceAdmin } }));
  const reset = () => run(() => handOver('Reset link', email, client.POST('/api/v1/people/{id}/reset-link', byId(id))));
  return (
    <Row title={name} badges={instanceAdmin && <Badge tone="good">Administrator</Badge>} detail={email}>
      <MoreMenu of={name}>
        <MenuItem
          icon={ShieldCheck}
          label={instanceAdmin ? 'Remove as administrator' : 'Make administrator'}
          onSelect={toggleAdmin}
        />
        <MenuItem icon={KeyRound} label="Make a reset link" onSelect={reset} />
        <MenuItem icon={Trash2} label="Delete account" danger onSelect={() => deletePerson(person)} />
      </MoreMenu>
    </Row>
  );
}
