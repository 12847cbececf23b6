import { KeyRound, Plus, UserRoundMinus } from 'lucide-react';
import { byId, client, type Schemas } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { useMe } from '@/app/session';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { formatExpiry } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { MenuChoices, MenuItem, MenuSeparator, MoreMenu } from '@/ui/Menu';
import { Section } from '@/ui/Page';
import { handOver, invite, ROLES, type Role } from './oneTimeLinks';

const remove = ({ id, name }: Schemas['Member']) =>
  ask({
    title: `Remove ${name}?`,
    lead: 'They lose access to this workspace. The links and keys that they made stay.',
    action: 'Remove',
    danger: true,
    onSubmit: () => client.DELETE('/api/v1/members/{id}', byId(id)),
  });

export function Members() {
  const { run } = useAction();
  const members = usePages(['members'], (cursor) => client.GET('/api/v1/members', { params: { query: { cursor } } }));
  const invitations = usePages(['invitations'], (cursor) =>
    client.GET('/api/v1/invitations', { params: { query: { cursor } } }),
  );
  return (
    <>
      <Section
        title="Members"
        lead="The people who work in this workspace."
        action={
          <Button onClick={() => invite()}>
            <Plus />
            Invite
          </Button>
        }
      >
        <PagedList pages={members}>{(member) => <MemberRow key={member.id} member={member} />}</PagedList>
      </Section>
      {invitations.data?.length !== 0 && (
        <Section title="Waiting invitations">
          <PagedList pages={invitations} rows={1}>
            {({ id, email, role, expiresAt }) => (
              <Row key={id} title={email} detail={`${ROLES[role]} · ${formatExpiry(expiresAt)}`}>
                <Button
                  small
                  onClick={() => run(() => client.DELETE('/api/v1/invitations/{id}', byId(id)), 'Invitation withdrawn')}
                >
                  Withdraw
                </Button>
              </Row>
            )}
          </PagedList>
        </Section>
      )}
    </>
  );
}

function MemberRow({ member }: { member: Schemas['Member'] }) {
  const { person } = useMe();
  const { run } = useAction();
  const { id, name, email } = member;
  const setRole = (role: string) =>
    run(() => client.PATCH('/api/v1/members/{id}', { ...byId(id), body: { role: role as Role } }), 'Role changed');
  const reset = () =>
    run(() => handOver('Reset link', email, client.POST('/api/v1/members/{id}/reset-link', byId(id))));
  return (
    <Row title={name} badges={id === person?.id && <Badge>You</Badge>} detail={email}>
      <span className="text-soft">{ROLES[member.role]}</span>
      <MoreMenu of={name}>
        <MenuChoices label="Role" value={member.role} choices={ROLES} onChange={setRole} />
        <MenuSeparator />
        {member.resettable && <MenuItem icon={KeyRound} label="Make a reset link" onSelect={reset} />}
        <MenuItem icon={UserRoundMinus} label="Remove" danger onSelect={() => remove(member)} />
      </MoreMenu>
    </Row>
  );
}
