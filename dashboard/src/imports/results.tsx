import { client, type Schemas } from '@/api/client';
import { usePages } from '@/api/queries';
import { Badge } from '@/ui/Badge';
import { countOf, formatNumber, withoutScheme } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';

const PAGE = 20;

export function RowResults({ id, show, title }: { id: string; show: 'failed' | 'warned'; title: string }) {
  const pages = usePages(['import rows', id, show], (cursor) =>
    client.GET('/api/v1/imports/{id}/rows', {
      params: { path: { id }, query: { show, limit: PAGE, cursor } },
    }),
  );
  return (
    <Section
      title={title}
      lead={show === 'failed' && 'Mend them and import the file again; the other rows are not doubled.'}
    >
      <PagedList pages={pages} rows={1}>
        {({ row, detail }) => (
          <li key={row} className="flex gap-4 px-4 py-2.5">
            <span className="min-w-16 shrink-0 text-soft tabular-nums">Row {formatNumber(row)}</span>
            <span className="min-w-0 wrap-anywhere">{detail}</span>
          </li>
        )}
      </PagedList>
    </Section>
  );
}

export function PreviewedLinks({ job: { preview, layout } }: { job: Schemas['Import'] }) {
  const ignored = [...layout.ignoredColumns, ...layout.ignoredSheets.map((sheet) => `the sheet ${sheet}`)];
  const lead = `Columns read: ${Object.values(layout.columns).join(', ')}.${ignored.length ? ` Left out: ${ignored.join(', ')}.` : ''}`;
  return (
    <Section title="The first links" lead={lead}>
      <ul className="divide-y">
        {preview.map((link) => (
          <Row
            key={link.row}
            title={
              link.shortUrl ? withoutScheme(link.shortUrl) : <span className="font-normal text-soft">A new code</span>
            }
            badges={link.tags.map((tag) => (
              <Badge key={tag}>{tag}</Badge>
            ))}
            detail={<span className="line-clamp-2">{[link.title, link.url].filter(Boolean).join(' · ')}</span>}
          >
            {link.importedClicks > 0 && <span className="caption">{countOf(link.importedClicks, 'click')}</span>}
          </Row>
        ))}
      </ul>
    </Section>
  );
}
