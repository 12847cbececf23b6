import { useMutation } from '@tanstack/react-query';
import { FileSpreadsheet } from 'lucide-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { messageOf } from '@/api/problem';
import { Button, ButtonLink } from '@/ui/Button';
import { countOf } from '@/ui/format';
import { Notice } from '@/ui/Notice';
import { PageHeader } from '@/ui/Page';
import { Skeleton } from '@/ui/States';
import { DropZone } from './DropZone';
import { ImportOptions } from './ImportOptions';
import { ImportProgress } from './ImportProgress';
import { PastImports } from './PastImports';
import { upload, type Options } from './upload';

export function ImportPage() {
  const { id } = useParams();
  return (
    <>
      <PageHeader
        title="Import"
        lead="Codes, dates and old click totals are kept. Importing a file twice adds nothing."
      />
      <div className="grid grid-cols-1 gap-4">
        {id ? (
          <ImportProgress id={id}>
            {() => (
              <>
                <ButtonLink to="/import">Import another file</ButtonLink>
                <ButtonLink to="/" look="primary">
                  See the links
                </ButtonLink>
              </>
            )}
          </ImportProgress>
        ) : (
          <NewImport />
        )}
      </div>
    </>
  );
}

/** A file is sent twice: as a dry run for the preview, then in earnest. */
function NewImport() {
  const navigate = useNavigate();
  const [chosen, setChosen] = useState<{ file: File; options: Options }>();
  const preview = useMutation({
    mutationFn: ({ file, options }: NonNullable<typeof chosen>) => upload(file, options, true),
  });
  const start = useMutation({
    mutationFn: ({ file, options }: NonNullable<typeof chosen>) => upload(file, options, false),
    onSuccess: ({ id }) => navigate(`/import/${id}`),
  });

  function check(file: File, options: Options) {
    setChosen({ file, options });
    start.reset();
    preview.mutate({ file, options });
  }

  if (!chosen) {
    return (
      <>
        <DropZone onFile={(file) => check(file, {})} />
        <PastImports />
      </>
    );
  }
  const error = preview.error ?? start.error;
  return (
    <>
      <div className="card divide-y">
        <div className="flex items-center gap-3 px-4 py-3">
          <FileSpreadsheet className="size-5 text-soft" />
          <span className="min-w-0 grow truncate font-medium">{chosen.file.name}</span>
          <Button small onClick={() => setChosen(undefined)}>
            Change file
          </Button>
        </div>
        <ImportOptions
          options={chosen.options}
          workbook={/\.xlsx$/i.test(chosen.file.name)}
          onChange={(options) => check(chosen.file, options)}
        />
      </div>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      {preview.isPending && (
        <div className="card">
          <p className="px-4 pt-4 font-semibold">Reading the file…</p>
          <Skeleton />
        </div>
      )}
      {preview.data && (
        <ImportProgress key={preview.data.id} id={preview.data.id}>
          {({ created }) => (
            <Button
              look="primary"
              disabled={!created || start.isPending}
              busy={start.isPending}
              onClick={() => start.mutate(chosen)}
            >
              Import {countOf(created, 'link')}
            </Button>
          )}
        </ImportProgress>
      )}
    </>
  );
}
