import { body, client } from '@/api/client';
import { TextField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { instantOf } from '@/ui/format';
import { showSecret } from '@/ui/SecretDialog';

export function shareStatistics(subject: { link?: string; tag?: string }) {
  ask({
    title: 'Share these statistics',
    lead: `Anyone with the share link sees all the numbers for this ${subject.link ? 'link' : 'tag'}, and can change nothing. You can revoke it in Settings.`,
    action: 'Create share link',
    values: { name: '', expiresAt: '' },
    fields: (
      <>
        <TextField name="name" label="Heading" placeholder={subject.link ? 'The link’s code' : subject.tag} />
        <TextField name="expiresAt" label="Expires" type="datetime-local" hint="Leave empty for never." />
      </>
    ),
    onSubmit: async ({ name, expiresAt }) => {
      const share = { ...subject, name: name.trim() || null, expiresAt: instantOf(expiresAt) };
      const { url } = await body(client.POST('/api/v1/shares', { body: share }));
      showSecret('Share link', 'It needs no account.', url);
    },
  });
}
