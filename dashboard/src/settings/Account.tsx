import { NewPasswordField, SingleSignOn } from '@/accounts/parts';
import { byId, client } from '@/api/client';
import { enter } from '@/api/workspace';
import { useMe, useSession } from '@/app/session';
import { TextField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { Button } from '@/ui/Button';
import { Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { SettingsForm } from './SettingsForm';

export function Account() {
  const { person, workspace } = useMe();
  const provider = useSession().data?.options.singleSignOn;
  if (!person) return null;

  const leave = () =>
    ask({
      title: `Leave ${workspace?.name}?`,
      lead: 'Your links stay. To come back you need a new invitation.',
      action: 'Leave',
      danger: true,
      onSubmit: () => client.DELETE('/api/v1/members/{id}', byId(person.id)).then(() => enter(undefined)),
    });

  return (
    <>
      <Section title="Your account" lead={person.email}>
        <SettingsForm values={{ name: person.name }} onSubmit={(body) => client.PATCH('/api/v1/me', { body })}>
          <TextField name="name" label="Name" autoComplete="name" required />
        </SettingsForm>
      </Section>
      {person.hasPassword && (
        <Section title="Password" lead="Changing it signs you out everywhere else.">
          <SettingsForm
            forgets
            action="Change password"
            values={{ currentPassword: '', newPassword: '' }}
            onSubmit={(body) => client.POST('/api/v1/me/password', { body })}
          >
            <TextField
              name="currentPassword"
              label="Current password"
              type="password"
              autoComplete="current-password"
              required
            />
            <NewPasswordField name="newPassword" label="New password" />
          </SettingsForm>
        </Section>
      )}
      <ul className="card divide-y">
        {provider && (
          <Row
            title="Single sign-on"
            detail={`${person.hasSingleSignOn ? 'Connected' : 'Not connected'} to ${provider}.`}
          >
            {!person.hasSingleSignOn && <SingleSignOn label="Connect" purpose={{ connect: true }} />}
          </Row>
        )}
        <Row title="Leave this workspace" detail="Its last owner cannot leave.">
          <Button onClick={leave}>Leave</Button>
        </Row>
      </ul>
    </>
  );
}
