import { body, byId, client, type Schemas } from '@/api/client';
import { SelectField, TextField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { formatTime } from '@/ui/format';
import { showSecret } from '@/ui/SecretDialog';

export type Role = Schemas['Member']['role'];

export const ROLES: Record<Role, string> = { viewer: 'Viewer', editor: 'Editor', owner: 'Owner' };

export async function handOver(title: string, email: string, call: Promise<{ data?: Schemas['OneTimeLink'] }>) {
  const { url, expiresAt } = await body(call);
  showSecret(title, `Send this to ${email} yourself. It works once, until ${formatTime(expiresAt)}.`, url);
}

/** To the current workspace, unless another is given. */
export const invite = (workspace?: Schemas['Workspace']) =>
  ask({
    title: workspace ? `Invite someone to ${workspace.name}` : 'Invite someone',
    lead: 'You get a link to pass on. Hopcount sends no mail.',
    action: 'Create invitation',
    values: { email: '', role: 'editor' as Role },
    fields: (
      <>
        <TextField name="email" label="Email" type="email" required />
        <SelectField
          name="role"
          label="Role"
          choices={ROLES}
          hint="Viewers read. Editors also change links. Owners also manage members, keys and settings."
        />
      </>
    ),
    onSubmit: (body) =>
      handOver(
        'Invitation link',
        body.email,
        workspace
          ? client.POST('/api/v1/workspaces/{id}/invitations', { ...byId(workspace.id), body })
          : client.POST('/api/v1/invitations', { body }),
      ),
  });
