import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { api, byId, client, type Schemas } from '@/api/client';
import { useAction } from '@/api/queries';
import { Button } from '@/ui/Button';
import { countOf, formatNumber } from '@/ui/format';
import { Notice } from '@/ui/Notice';
import { Section } from '@/ui/Page';
import { ProgressBar } from '@/ui/ProgressBar';
import { Loaded } from '@/ui/States';
import { PreviewedLinks, RowResults } from './results';

type Import = Schemas['Import'];

const POLL_MS = 400;

function titleOf({ status, dryRun }: Import) {
  if (status === 'running') return dryRun ? 'Checking…' : 'Importing…';
  if (status === 'failed') return 'Stopped';
  return dryRun ? 'Preview' : 'Import finished';
}

/** The children are the buttons for when it has ended. */
export function ImportProgress({ id, children }: { id: string; children: (ended: Import) => ReactNode }) {
  const { run } = useAction();
  const query = api.useQuery('get', '/api/v1/imports/{id}', byId(id), {
    refetchInterval: ({ state }) => state.data?.status === 'running' && POLL_MS,
  });
  const stop = <Button onClick={() => run(() => client.POST('/api/v1/imports/{id}/cancel', byId(id)))}>Stop</Button>;
  return (
    <Loaded query={query}>
      {(job) => {
        const running = job.status === 'running';
        const done = job.created + job.skipped + job.failed;
        const lead = job.dryRun
          ? 'Nothing has been changed yet.'
          : running
            ? 'You can leave this page; the import goes on.'
            : '';
        return (
          <>
            <Section
              title={titleOf(job)}
              lead={`${formatNumber(done)} of ${countOf(job.total, 'row')}. ${lead}`}
              action={<div className="flex flex-wrap gap-2">{running ? stop : children(job)}</div>}
            >
              <div className="grid gap-4 p-4">
                <ProgressBar label="Rows done" done={done} total={job.total} />
                <dl className="grid grid-cols-3 gap-3">
                  <Count label={job.dryRun ? 'To create' : 'Created'} value={job.created} />
                  <Count label="Already here" value={job.skipped} />
                  <Count label={job.dryRun ? 'Will fail' : 'Failed'} value={job.failed} bad />
                </dl>
                {job.failure && <Notice tone="bad">{job.failure}</Notice>}
              </div>
            </Section>
            {!running && job.failed > 0 && <RowResults id={id} show="failed" title="Rows that cannot be imported" />}
            {!running && job.warned > 0 && <RowResults id={id} show="warned" title="Rows imported with a difference" />}
            {job.preview.length > 0 && <PreviewedLinks job={job} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Count({ label, value, bad }: { label: string; value: number; bad?: boolean }) {
  return (
    <div>
      <dt className="caption">{label}</dt>
      <dd className={clsx('text-xl font-semibold tracking-tight tabular-nums', bad && value > 0 && 'text-bad')}>
        {formatNumber(value)}
      </dd>
    </div>
  );
}
