import { CircleCheck } from 'lucide-react';
import { byId, client, type Schemas } from '@/api/client';
import { useAction, usePages } from '@/api/queries';
import { useCan } from '@/app/session';
import { LinkPicker, useDomains } from '@/links/pickers';
import { ButtonLink } from '@/ui/Button';
import { countOf, formatAgo } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { Empty } from '@/ui/States';

export function UnknownCodes() {
  const canWrite = useCan('links:write');
  const { run } = useAction();
  const defaultDomain = useDomains().data?.[0]?.domain;
  const pages = usePages<Schemas['UnknownCode']>(['unknown codes'], () => client.GET('/api/v1/unknown-codes'));
  return (
    <Section
      title="Unknown codes"
      lead="What visitors asked for in the last 90 days and did not find. Rescue a misprint by pointing it at a link."
    >
      <PagedList pages={pages} empty={<Empty icon={CircleCheck} title="Every visitor found a link" />}>
        {({ code, visits, lastVisitAt, ...unknown }) => {
          const domain = unknown.domain ?? defaultDomain;
          const alias = (id: string) =>
            run(
              () => client.POST('/api/v1/links/{id}/aliases', { ...byId(id), body: { code, domain } }),
              `/${code} now works`,
            );
          return (
            <Row
              key={`${domain}/${code}`}
              title={`${domain ?? ''}/${code}`}
              detail={`${countOf(visits, 'visit')} · the latest ${formatAgo(lastVisitAt)}`}
            >
              {canWrite && (
                <>
                  <LinkPicker label="Point at a link" onPick={alias} />
                  <ButtonLink look="quiet" to="/links/new" state={{ code, domain }}>
                    New link
                  </ButtonLink>
                </>
              )}
            </Row>
          );
        }}
      </PagedList>
    </Section>
  );
}
