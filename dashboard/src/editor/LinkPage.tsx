import { ArrowLeft, ChartLine } from 'lucide-react';
import { NavLink, Outlet, Link as RouterLink, useOutletContext, useParams } from 'react-router';
import { api, type Link } from '@/api/client';
import { useCan } from '@/app/session';
import { LinkMenu } from '@/links/LinkMenu';
import { analyticsPath, linkPath } from '@/links/paths';
import { ButtonLink } from '@/ui/Button';
import { CopyButton } from '@/ui/Copy';
import { countOf, withoutScheme } from '@/ui/format';
import { PageHeader } from '@/ui/Page';
import { Loaded } from '@/ui/States';
import { StateNotice } from './StateNotice';

export const useLink = () => useOutletContext<Link>();

export function BackToLinks() {
  return (
    <RouterLink to="/" className="caption -mt-2 mb-1 inline-flex items-center gap-1 py-1 hover:text-ink">
      <ArrowLeft className="size-3.5" />
      All links
    </RouterLink>
  );
}

export function LinkPage() {
  const { id = '' } = useParams();
  const canWrite = useCan('links:write');
  const query = api.useQuery('get', '/api/v1/links/{id}', {
    params: { path: { id }, query: { includeDeleted: true } },
  });
  return (
    <>
      <BackToLinks />
      <Loaded query={query}>
        {(link) => (
          <div key={link.id}>
            <PageHeader title={withoutScheme(link.shortUrl)} lead={link.title ?? withoutScheme(link.url)}>
              <ButtonLink to={analyticsPath(link)}>
                <ChartLine className="text-soft" />
                {countOf(link.clicks, 'click')}
              </ButtonLink>
              <CopyButton text={link.shortUrl} />
              {canWrite && <LinkMenu link={link} />}
            </PageHeader>
            <nav aria-label="This link" className="-mt-2 mb-5 flex h-10 gap-6 border-b">
              <NavLink to={linkPath(link)} end className="tab">
                Details
              </NavLink>
              <NavLink to={`${linkPath(link)}/history`} className="tab">
                History
              </NavLink>
            </nav>
            <StateNotice link={link} />
            <Outlet context={link} />
          </div>
        )}
      </Loaded>
    </>
  );
}
