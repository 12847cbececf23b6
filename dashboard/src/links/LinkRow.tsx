import { clsx } from 'clsx';
import { Link as RouterLink } from 'react-router';
import type { Link } from '@/api/client';
import { CopyButton } from '@/ui/Copy';
import { formatNumber, withoutScheme } from '@/ui/format';
import { Ago } from '@/ui/Time';
import { LinkBadges } from './LinkBadges';
import { LinkMenu } from './LinkMenu';
import { analyticsPath, linkPath } from './paths';
import { Sparkline } from './Sparkline';

const TAGS_SHOWN = 3;

interface Props {
  link: Link;
  sparkline: number[] | undefined;
  byLastClick: boolean;
  selected: boolean;
  onToggle?: () => void;
  onTag: (tag: string) => void;
}

export function LinkRow({ link, sparkline, byLastClick, selected, onToggle, onTag }: Props) {
  const address = withoutScheme(link.shortUrl);
  const time = byLastClick ? link.lastClickAt : link.createdAt;
  return (
    <li
      data-link={link.id}
      className={clsx(
        'relative flex items-center gap-2 py-2 pr-1.5 pl-3 sm:gap-3 sm:pr-2 sm:pl-4',
        selected ? 'bg-tint/60' : 'focus-within:bg-page hover:bg-page',
      )}
    >
      {onToggle && (
        <label className="relative z-1 -m-2 flex p-2">
          <input
            type="checkbox"
            aria-label={`Select ${address}`}
            checked={selected}
            onChange={onToggle}
            className="size-4"
          />
        </label>
      )}
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5">
          <div className="flex min-w-0 items-center gap-0.5">
            <RouterLink
              to={linkPath(link)}
              className="flex min-w-0 scroll-my-24 py-0.5 outline-none after:absolute after:inset-0 after:rounded-xl after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2 focus-visible:after:outline-solid"
            >
              <span className="shrink-[999] truncate text-soft max-sm:sr-only">{link.domain}</span>
              <span className="text-soft">/</span>
              <span className="truncate font-semibold">{link.code}</span>
            </RouterLink>
            <CopyButton text={link.shortUrl} iconOnly className="relative size-6! [&_svg]:size-3.5" />
          </div>
          <LinkBadges link={link} />
        </div>
        <p className="caption truncate">
          {link.title && <span className="mr-2 text-ink">{link.title}</span>}
          {withoutScheme(link.url)}
        </p>
      </div>
      <div className="flex max-w-60 items-center justify-end gap-1 max-md:hidden">
        {link.tags.slice(0, TAGS_SHOWN).map((tag) => (
          <button
            key={tag}
            title={`Show the links tagged ${tag}`}
            onClick={() => onTag(tag)}
            className="relative h-6 truncate rounded-md border bg-card px-2 text-xs text-soft hover:border-edge hover:text-ink"
          >
            {tag}
          </button>
        ))}
        {link.tags.length > TAGS_SHOWN && <span className="text-xs text-soft">+{link.tags.length - TAGS_SHOWN}</span>}
      </div>
      <div className="caption w-24 shrink-0 text-right max-lg:hidden">{time ? <Ago time={time} /> : 'Never'}</div>
      <RouterLink
        to={analyticsPath(link)}
        title="Clicks by people, in all; the line shows the last 30 days"
        className="relative flex shrink-0 items-center gap-2 rounded-lg px-2 py-1 hover:bg-sunken"
      >
        <Sparkline clicks={sparkline} />
        <span className={clsx('text-right font-medium tabular-nums sm:min-w-16', !link.clicks && 'text-soft')}>
          {formatNumber(link.clicks)}
          <span className="block text-xs font-normal text-soft">{link.clicks === 1 ? 'click' : 'clicks'}</span>
          <span className="sr-only"> on {address}</span>
        </span>
      </RouterLink>
      <div className="relative">
        <LinkMenu link={link} inList />
      </div>
    </li>
  );
}
