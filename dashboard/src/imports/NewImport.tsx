import { FileSpreadsheet } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { messageOf } from '@/api/problem';
import { Button } from '@/ui/Button';
import { countOf, formatShare } from '@/ui/format';
import { Notice } from '@/ui/Notice';
import { ProgressBar } from '@/ui/ProgressBar';
import { DropZone } from './DropZone';
import { ImportOptions } from './ImportOptions';
import { ImportProgress } from './ImportProgress';
import { PastImports } from './PastImports';
import { useUpload, type Chosen } from './useUpload';

/** A file is sent twice: as a dry run for the preview, then in earnest. */
export function NewImport() {
  const navigate = useNavigate();
  const [chosen, setChosen] = useState<Chosen>();
  const preview = useUpload(true);
  const start = useUpload(false);

  function choose(next: Chosen | undefined) {
    setChosen(next);
    start.reset();
    if (next) preview.mutate(next);
    else preview.cancel();
  }

  if (!chosen) {
    return (
      <>
        <DropZone onFile={(file) => choose({ file, options: {} })} />
        <PastImports />
      </>
    );
  }
  const { file, options } = chosen;
  const error = preview.error ?? start.error;
  const upload = [preview, start].find(({ isPending }) => isPending);
  return (
    <>
      <fieldset disabled={start.isPending} className="card min-w-0 divide-y">
        <div className="flex items-center gap-3 px-4 py-3">
          <FileSpreadsheet className="size-5 text-soft" />
          <span className="min-w-0 grow truncate font-medium">{file.name}</span>
          <Button small onClick={() => choose(undefined)}>
            Change file
          </Button>
        </div>
        <ImportOptions
          options={options}
          workbook={/\.xlsx$/i.test(file.name)}
          onChange={(options) => choose({ file, options })}
        />
      </fieldset>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      {upload && (
        <div aria-busy className="card grid gap-3 p-4">
          <p className="font-semibold">
            {upload.sentBytes < file.size
              ? `Sending the file… ${formatShare(upload.sentBytes, file.size)}`
              : 'Reading the file…'}
          </p>
          <ProgressBar label="Sent" done={upload.sentBytes} total={file.size} />
        </div>
      )}
      {preview.data && (
        <ImportProgress key={preview.data.id} id={preview.data.id}>
          {({ created }) => (
            <Button
              look="primary"
              disabled={!created || start.isPending}
              busy={start.isPending}
              // A callback given here is dropped once the person has left the page.
              onClick={() => start.mutate(chosen, { onSuccess: ({ id }) => void navigate(`/import/${id}`) })}
            >
              Import {countOf(created, 'link')}
            </Button>
          )}
        </ImportProgress>
      )}
    </>
  );
}
