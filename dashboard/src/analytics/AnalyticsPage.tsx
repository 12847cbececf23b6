import { Download, Pencil, Share2, Sheet } from 'lucide-react';
import { api, apiUrl } from '@/api/client';
import { useCan } from '@/app/session';
import { linkPath } from '@/links/paths';
import { DomainFilter, LinkPicker, TagPicker } from '@/links/pickers';
import { shareStatistics } from '@/shares/shareStatistics';
import { Button, ButtonLink } from '@/ui/Button';
import { timeZone, withoutScheme } from '@/ui/format';
import { Menu, MenuItem } from '@/ui/Menu';
import { PageHeader } from '@/ui/Page';
import { LiveFeed } from './LiveFeed';
import { bounds } from './range';
import { Report } from './Report';
import { Toolbar } from './Toolbar';
import { useLiveClicks } from './useLiveClicks';
import { useView } from './useView';

export function AnalyticsPage() {
  const { selection, change } = useView();
  const canWrite = useCan('links:write');
  const live = useLiveClicks(selection);
  const { data: link } = api.useQuery(
    'get',
    '/api/v1/links/{id}',
    { params: { path: { id: selection.link ?? '' }, query: { includeDeleted: true } } },
    { enabled: !!selection.link },
  );
  const address = link && withoutScheme(link.shortUrl);

  return (
    <>
      <PageHeader title={address ?? 'Analytics'} lead={link && (link.title ?? withoutScheme(link.url))}>
        {link && (
          <ButtonLink to={linkPath(link)}>
            <Pencil className="text-soft" />
            {canWrite ? 'Edit' : 'Details'}
          </ButtonLink>
        )}
        {canWrite && (selection.link ?? selection.tag) && (
          <Button onClick={() => shareStatistics(selection.link ? { link: selection.link } : { tag: selection.tag })}>
            <Share2 className="text-soft" />
            Share
          </Button>
        )}
        <ExportMenu />
      </PageHeader>
      <Toolbar linkName={link && `/${link.code}`}>
        <LinkPicker onPick={(link) => change({ link })} />
        <TagPicker onPick={(tag) => change({ tag })} />
        <DomainFilter />
      </Toolbar>
      <Report
        linkTabs={selection.link ? undefined : ['link', 'tag']}

        variants={link?.variants}
        lastClickAt={live.clicks[0]?.time}
      >
        <LiveFeed {...live} />
      </Report>
    </>
  );
}

function ExportMenu() {
  const { selection, range, interval = 'day' } = useView();
  const download =
    (path: '/api/v1/exports/stats' | '/api/v1/exports/clicks', shape = {}) =>
    () => {
      const href = apiUrl(path, { ...selection, ...bounds(range), tz: timeZone, ...shape });
      Object.assign(document.createElement('a'), { href, download: '' }).click();
    };
  const trigger = (
    <Button>
      <Download className="text-soft" />
      Export
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={Sheet} label="Totals over time" onSelect={download('/api/v1/exports/stats', { interval })} />
      <MenuItem icon={Sheet} label="Totals by link" onSelect={download('/api/v1/exports/stats', { groupBy: 'link' })} />
      <MenuItem
        icon={Sheet}
        label="Totals by referrer"
        onSelect={download('/api/v1/exports/stats', { groupBy: 'referrer' })}
      />
      <MenuItem
        icon={Sheet}
        label="Totals by country"
        onSelect={download('/api/v1/exports/stats', { groupBy: 'country' })}
      />
      <MenuItem icon={Sheet} label="Every single click" onSelect={download('/api/v1/exports/clicks')} />
    </Menu>
  );
}
