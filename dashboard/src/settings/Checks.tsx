import { CircleCheck } from 'lucide-react';
import { api, byId, client } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { useCan } from '@/app/session';
import { Checkbox, TextField } from '@/forms/Field';
import { linkPath } from '@/links/paths';
import { Button, ButtonLink } from '@/ui/Button';
import { formatAgo, withoutScheme } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { Empty, Loaded } from '@/ui/States';
import { SettingsForm } from './SettingsForm';

export function Checks() {
  const { run, busy } = useAction();
  const admin = useCan('admin');
  const policy = api.useQuery('get', '/api/v1/check-policy');
  const dead = usePages(['dead links'], (cursor) =>
    client.GET('/api/v1/checks/dead', { params: { query: { cursor } } }),
  );
  return (
    <>
      <Section title="Dead links" lead="Their destinations were gone when last checked. They go on redirecting.">
        <PagedList
          pages={dead}
          empty={
            <Empty icon={CircleCheck} title="No dead link is known">
              {policy.data?.enabled === false && 'Scheduled checks are off.'}
            </Empty>
          }
        >
          {({ linkId, shortUrl, result, checkedAt }) => (
            <Row
              key={linkId}
              title={withoutScheme(shortUrl)}
              detail={`${result.detail} Checked ${formatAgo(checkedAt)}.`}
            >
              <Button
                small
                disabled={busy}
                onClick={() => run(() => client.POST('/api/v1/links/{id}/check', byId(linkId)), 'Checked')}
              >
                Check again
              </Button>
              <ButtonLink small to={linkPath({ id: linkId })}>
                Edit
              </ButtonLink>
            </Row>
          )}
        </PagedList>
      </Section>
      {admin && (
        <Section title="Scheduled checks">
          <Loaded query={policy}>
            {({ enabled, intervalDays }) => (
              <SettingsForm
                values={{ enabled, intervalDays: String(intervalDays) }}
                onSubmit={(typed) =>
                  client.PUT('/api/v1/check-policy', { body: { ...typed, intervalDays: Number(typed.intervalDays) } })
                }
              >
                <Checkbox
                  name="enabled"
                  label="Check every link’s destination"
                  hint="Hopcount fetches it, which can use up a one-time URL."
                />
                <TextField name="intervalDays" label="Days between checks" type="number" min={1} max={365} required />
              </SettingsForm>
            )}
          </Loaded>
        </Section>
      )}
    </>
  );
}
