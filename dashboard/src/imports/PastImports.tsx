import { api } from '@/api/client';
import { Badge } from '@/ui/Badge';
import { ButtonLink } from '@/ui/Button';
import { formatNumber, formatTime } from '@/ui/format';
import { Row } from '@/ui/List';
import { Section } from '@/ui/Page';

export function PastImports() {
  const imports = api.useQuery('get', '/api/v1/imports').data?.items.filter(({ dryRun }) => !dryRun);
  if (!imports?.length) return null;
  return (
    <Section title="Earlier imports">
      <ul className="divide-y">
        {imports.map(({ id, createdAt, status, created, skipped, failed }) => (
          <Row
            key={id}
            title={formatTime(createdAt)}
            badges={
              status !== 'done' &&
              (status === 'running' ? <Badge tone="good">Running</Badge> : <Badge tone="bad">Stopped</Badge>)
            }
            detail={`${formatNumber(created)} created · ${formatNumber(skipped)} already here · ${formatNumber(failed)} failed`}
          >
            <ButtonLink small to={`/import/${id}`}>
              Details
            </ButtonLink>
          </Row>
        ))}
      </ul>
    </Section>
  );
}
