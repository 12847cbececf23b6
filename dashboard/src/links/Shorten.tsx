import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { client, type Link } from '@/api/client';
import { useAction } from '@/api/queries';
import { Button, ButtonLink } from '@/ui/Button';
import { countOf, formatDate } from '@/ui/format';
import { useAddress } from '@/ui/useAddress';
import { linkPath } from './paths';
import { showQr } from './QrDialog';
import { Shortened, ShortenForm } from './ShortenForm';

export function Shorten() {
  const [made, setMade] = useState<{ link: Link; reused: boolean }>();
  const { run, busy } = useAction();
  const domain = useAddress()[0].get('domain') ?? undefined;

  async function create(url: string, reuse?: false) {
    const { data: link, response } = await client.POST('/api/v1/links', { body: { url, domain, reuse } });
    if (link) setMade({ link, reused: response.status === 200 });
  }

  return (
    <div className="card mb-6 p-3">
      <ShortenForm
        onSubmit={create}
        extra={(url) => (
          <ButtonLink to="/links/new" state={{ url, domain }}>
            <SlidersHorizontal className="text-soft" />
            More options
          </ButtonLink>
        )}
      />
      {made && (
        <Shortened
          key={`${made.link.id} ${made.reused}`}
          shortUrl={made.link.shortUrl}
          url={made.link.url}
          note={
            made.reused
              ? `This URL already has a link, made on ${formatDate(made.link.createdAt)}, with ${countOf(made.link.clicks, 'click')}.`
              : 'Your short link is ready.'
          }
        >
          {made.reused && (
            <Button busy={busy} disabled={busy} onClick={() => run(() => create(made.link.url, false))}>
              Make a separate link
            </Button>
          )}
          <Button onClick={() => showQr(made.link)}>Download QR</Button>
          <ButtonLink to={linkPath(made.link)}>Edit</ButtonLink>
          <Button look="quiet" onClick={() => setMade(undefined)}>
            Done
          </Button>
        </Shortened>
      )}
    </div>
  );
}
