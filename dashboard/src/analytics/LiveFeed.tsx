import { clsx } from 'clsx';
import { Badge } from '@/ui/Badge';
import { valueName } from './dimensions';
import type { LiveClick } from './useLiveClicks';

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

function describe({ country, device, browser, referrer }: LiveClick) {
  const parts = [
    country && valueName('country', country),
    device && valueName('device', device),
    browser,
    referrer && `from ${referrer}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function LiveFeed({ clicks, listening }: { clicks: LiveClick[]; listening: boolean }) {
  return (
    <section aria-label="Live" className="card flex min-w-0 flex-col">
      <div className="flex h-11 items-center justify-between border-b px-4">
        <h2 className="font-semibold">Live</h2>
        <span className="caption flex items-center gap-2">
          <span className={clsx('size-2 rounded-full', listening ? 'bg-chart' : 'bg-edge')} />
          {listening ? 'Listening' : 'Connecting…'}
        </span>
      </div>
      {clicks.length ? (
        <ol className="divide-y">
          {clicks.map((click) => (
            <li key={click.id} className="flex flex-wrap items-center gap-x-3 px-4 py-2">
              <span className="max-w-48 truncate font-medium">/{click.link.code}</span>
              {click.bot && <Badge>Bot</Badge>}
              {click.trigger === 'qr' && <Badge tone="good">QR</Badge>}
              <span className="caption min-w-0 flex-1 truncate max-sm:order-last max-sm:basis-full">
                {describe(click)}
              </span>
              <time dateTime={click.time} className="caption ml-auto tabular-nums">
                {clock.format(new Date(click.time))}
              </time>
            </li>
          ))}
        </ol>
      ) : (
        <p className="m-auto px-4 py-10 text-center text-soft">Clicks appear here as they happen.</p>
      )}
    </section>
  );
}
