import { api } from '@/api/client';
import { messageOf, statusOf } from '@/api/problem';
import { Badge } from '@/ui/Badge';
import { DialogHost } from '@/ui/Dialog';
import { Doorway } from '@/ui/Doorway';
import { Logo } from '@/ui/Logo';
import { PageHeader } from '@/ui/Page';
import { Report } from './Report';
import { Toolbar } from './Toolbar';

export function SharedPage() {
  const { data, error } = api.useQuery('get', '/api/v1/me');
  if (error) {
    const lead =
      statusOf(error) === 401
        ? 'It has expired, was revoked, or was not copied whole. Ask for a new one.'
        : messageOf(error);
    return <Doorway title="This share link does not open" lead={lead} />;
  }
  if (!data?.share) return null;
  const { name, link } = data.share;
  return (
    <>
      <header className="border-b bg-card">
        <div className="mx-auto flex h-14 max-w-6xl items-center justify-between px-4 sm:px-6">
          <Logo named />
          <Badge>Shared, read-only</Badge>
        </div>
      </header>
      <main className="mx-auto max-w-6xl px-4 pt-6 pb-16 sm:px-6 sm:pt-8">
        <PageHeader title={name} />
        <Toolbar />
        <Report shared linkTabs={link ? undefined : ['link']} />
      </main>
      <DialogHost />
    </>
  );
}
