import { ChartLine } from 'lucide-react';
import { useState } from 'react';
import { Link, Navigate } from 'react-router';
import { api, body, client, type Schemas } from '@/api/client';
import { Shortened, ShortenForm } from '@/links/ShortenForm';
import { buttonClass } from '@/ui/Button';
import { Doorway } from '@/ui/Doorway';
import { countOf } from '@/ui/format';

/** What a stranger finds at the root: the form, where the operator has opened it to all. */
export function PublicHome() {
  const { data, isPending } = api.useQuery('get', '/api/v1/anonymous');
  const [made, setMade] = useState<Schemas['AnonymousLink']>();
  if (isPending) return null;
  if (!data?.enabled)
    return <Navigate to={`/sign-in?${new URLSearchParams({ next: `/${location.search}` })}`} replace />;

  const shorten = async (url: string) => setMade(await body(client.POST('/api/v1/anonymous/links', { body: { url } })));
  return (
    <Doorway
      wide
      title="Shorten a link"
      lead={`No account is needed. A link expires after ${countOf(data.idleDays, 'day')} without a click.`}
      footer={
        <>
          <Link to="/sign-in" className="link">
            Sign in
          </Link>{' '}
          ·{' '}
          <Link to="/report" className="link">
            Report a link
          </Link>
        </>
      }
    >
      <div>
        <ShortenForm onSubmit={shorten} autoFocus />
        {made && (
          <Shortened
            key={made.shortUrl}
            {...made}
            note={
              made.statsUrl
                ? 'Ready. Bookmark its statistics: that address is given only once.'
                : 'This URL already has a short link.'
            }
          >
            {made.statsUrl && (
              <a href={made.statsUrl} target="_blank" className={buttonClass()}>
                <ChartLine className="text-soft" />
                Statistics
              </a>
            )}
          </Shortened>
        )}
      </div>
    </Doorway>
  );
}
