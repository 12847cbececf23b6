import { api, client } from '@/api/client';
import { useMe } from '@/app/session';
import { TextField } from '@/forms/Field';
import { numberOf } from '@/ui/format';
import { Section } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { SettingsForm } from './SettingsForm';

const ERASING = 'Erasing removes its destination, history and statistics for good.';

export function Workspace() {
  const { workspace } = useMe();
  return (
    <>
      <Section title="Workspace" lead="A workspace sees only its own links, clicks and keys.">
        <SettingsForm
          values={{ name: workspace?.name ?? '' }}
          onSubmit={(body) => client.PATCH('/api/v1/workspace', { body })}
        >
          <TextField name="name" label="Name" required />
        </SettingsForm>
      </Section>
      <Section title="When links end" lead="This applies to existing links too, within an hour.">
        <Loaded query={api.useQuery('get', '/api/v1/link-policy')}>
          {(policy) => (
            <SettingsForm
              values={{
                idleDays: String(policy.idleDays),
                purgeExpiredAfterDays: String(policy.purgeExpiredAfterDays ?? ''),
                purgeDeletedAfterDays: String(policy.purgeDeletedAfterDays ?? ''),
              }}
              onSubmit={(days) =>
                client.PUT('/api/v1/link-policy', {
                  body: {
                    idleDays: Number(days.idleDays),
                    purgeExpiredAfterDays: numberOf(days.purgeExpiredAfterDays),
                    purgeDeletedAfterDays: numberOf(days.purgeDeletedAfterDays),
                  },
                })
              }
            >
              <TextField
                name="idleDays"
                label="Days without a click until a link expires"
                type="number"
                min={0}
                required
                hint="0 is never. Expiry can be undone."
              />
              <TextField
                name="purgeExpiredAfterDays"
                label="Days until an expired link is erased"
                type="number"
                min={1}
                placeholder="Never"
              />
              <TextField
                name="purgeDeletedAfterDays"
                label="Days until a deleted link is erased"
                type="number"
                min={1}
                placeholder="Never"
                hint={ERASING}
              />
            </SettingsForm>
          )}
        </Loaded>
      </Section>
    </>
  );
}
