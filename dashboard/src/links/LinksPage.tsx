import { Download, Link2, SearchX, Upload } from 'lucide-react';
import { useState } from 'react';
import { apiUrl, client } from '@/api/client';
import { usePages } from '@/api/queries';
import { useCan } from '@/app/session';
import { Button, buttonClass, ButtonLink } from '@/ui/Button';
import { PagedList } from '@/ui/List';
import { PageHeader } from '@/ui/Page';
import { Empty } from '@/ui/States';
import { useAddress } from '@/ui/useAddress';
import { BulkBar } from './BulkBar';
import { LinkFilters, NO_FILTERS, readFilters } from './LinkFilters';
import { LinkRow } from './LinkRow';
import { Shorten } from './Shorten';
import { useSparklines } from './Sparkline';
import { useRowKeys } from './useRowKeys';

const POLL_MS = 4_000;

export function LinksPage() {
  const canWrite = useCan('links:write');
  const [address, change] = useAddress();
  const filters = readFilters(address);
  const pages = usePages(
    ['links', filters],
    (cursor, signal) =>
      client.GET('/api/v1/links', {
        params: { query: { ...filters, tag: filters.tag ? [filters.tag] : undefined, cursor } },
        signal,
      }),
    { pollMs: POLL_MS, keepPrevious: true },
  );
  const links = pages.data ?? [];
  const sparklines = useSparklines(links);

  // Only what is on screen counts as selected, so a bulk action never reaches a link that a filter hides.
  const [ticked, setTicked] = useState<string[]>([]);
  const selected = links.filter(({ id }) => ticked.includes(id));
  const toggle = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
  useRowKeys(links, toggle, () => setTicked([]));

  const empty = [filters.q, filters.tag, filters.domain, filters.show].some(Boolean) ? (
    <Empty
      icon={SearchX}
      title="No links match"
      action={<Button onClick={() => change(NO_FILTERS)}>Clear filters</Button>}
    >
      Search looks at codes, destinations, titles and tags.
    </Empty>
  ) : (
    <NoLinks canWrite={canWrite} />
  );

  return (
    <>
      <PageHeader title="Links">
        <a href={apiUrl('/api/v1/exports/links', filters)} download className={buttonClass()}>
          <Download className="text-soft" />
          Export
        </a>
      </PageHeader>
      {canWrite && <Shorten />}
      <LinkFilters />
      <section aria-label="Links" aria-busy={pages.isPlaceholderData} className="card overflow-hidden">
        <PagedList pages={pages} rows={6} empty={empty}>
          {(link) => (
            <LinkRow
              key={link.id}
              link={link}
              sparkline={sparklines.get(link.id)}
              byLastClick={filters.sort === 'lastClick'}
              selected={ticked.includes(link.id)}
              onToggle={canWrite ? () => toggle(link.id) : undefined}
              onTag={(tag) => change({ tag })}
            />
          )}
        </PagedList>
      </section>
      {canWrite && selected.length > 0 && <BulkBar selected={selected} listed={links} onSelect={setTicked} />}
    </>
  );
}

function NoLinks({ canWrite }: { canWrite: boolean }) {
  const action = (
    <ButtonLink to="/import">
      <Upload />
      Import links
    </ButtonLink>
  );
  return (
    <Empty icon={Link2} title="No links yet" action={canWrite && action}>
      {canWrite
        ? 'Paste a URL above, or bring your links over from another shortener.'
        : 'The links that your team makes will appear here.'}
    </Empty>
  );
}
