import { Download, QrCode, X } from 'lucide-react';
import { useOutletContext } from 'react-router';
import { client, type Link, type Schemas } from '@/api/client';
import { useCan } from '@/app/session';
import { ask } from '@/forms/FormDialog';
import { LinkBadges } from '@/links/LinkBadges';
import { Qr, showQr } from '@/links/QrDialog';
import { Button, IconButton } from '@/ui/Button';
import { formatNumber, withoutScheme } from '@/ui/format';
import { Ago } from '@/ui/Time';

export function Preview({ shortUrl }: { shortUrl: string | undefined }) {
  const link = useOutletContext<Link | undefined>();
  return (
    <aside aria-label="Preview" className="card divide-y lg:sticky lg:top-4">
      <div className="grid grid-cols-1 justify-items-center gap-3 p-5 text-center">
        {shortUrl ? (
          <Qr shortUrl={shortUrl} size={176} />
        ) : (
          <div className="grid size-44 place-items-center rounded-lg border border-dashed border-edge text-edge">
            <QrCode className="size-10" />
          </div>
        )}
        <p className={shortUrl ? 'font-medium wrap-anywhere' : 'caption'}>
          {shortUrl ? withoutScheme(shortUrl) : 'The QR code appears once the link has a code.'}
        </p>
        {link && !link.deletedAt && (
          <Button small disabled={shortUrl !== link.shortUrl} onClick={() => showQr(link)}>
            <Download />
            Download QR
          </Button>
        )}
      </div>
      {link && <Facts link={link} />}
      {link && link.aliases.length > 0 && <Aliases link={link} />}
    </aside>
  );
}

function Facts({ link }: { link: Link }) {
  return (
    <div className="grid gap-3 p-4 text-[13px]">
      <dl className="grid grid-cols-2 gap-y-2 tabular-nums [&_dd]:text-right [&_dt]:text-soft">
        <dt>Clicks</dt>
        <dd>{formatNumber(link.clicks)}</dd>
        <dt>Daily visitors</dt>
        <dd>{formatNumber(link.visitors)}</dd>
        <dt>Bots</dt>
        <dd>{formatNumber(link.bots)}</dd>
        {link.importedClicks > 0 && (
          <>
            <dt>Before import</dt>
            <dd>{formatNumber(link.importedClicks)}</dd>
          </>
        )}
        <dt>Last click</dt>
        <dd>{link.lastClickAt ? <Ago time={link.lastClickAt} /> : 'None yet'}</dd>
        <dt>Created</dt>
        <dd>
          <Ago time={link.createdAt} />
        </dd>
      </dl>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <LinkBadges link={link} />
      </div>
    </div>
  );
}

function Aliases({ link }: { link: Link }) {
  const canWrite = useCan('links:write');
  const remove = ({ code, domain, shortUrl }: Schemas['Alias']) =>
    ask({
      title: `Remove ${withoutScheme(shortUrl)}?`,
      lead: 'It stops working wherever it has been shared or printed.',
      action: 'Remove',
      danger: true,
      onSubmit: () =>
        client.DELETE('/api/v1/links/{id}/aliases', { params: { path: { id: link.id }, query: { code, domain } } }),
    });
  return (
    <div className="p-4 text-[13px]">
      <p className="text-soft">Also reached by</p>
      <ul>
        {link.aliases.map((alias) => (
          <li key={alias.shortUrl} className="flex min-h-8 items-center justify-between">
            <span className="truncate">{withoutScheme(alias.shortUrl)}</span>
            {canWrite && <IconButton icon={X} label={`Remove ${alias.code}`} onClick={() => remove(alias)} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
