import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import { buttonClass } from '@/ui/Button';

/** A file field takes a dropped file by itself, so an invisible one covers the zone. */
export function DropZone({ onFile }: { onFile: (file: File) => void }) {
  const [over, setOver] = useState(false);
  return (
    <div
      className={clsx(
        'relative grid justify-items-center rounded-xl border border-dashed px-6 py-14 text-center outline-accent has-focus-visible:outline-2',
        over ? 'border-accent bg-tint' : 'border-edge bg-card hover:border-accent',
      )}
    >
      <span className="mb-3 grid size-10 place-items-center rounded-xl bg-tint text-accent">
        <Upload className="size-5" />
      </span>
      <p className="text-base font-semibold">Drop a file here</p>
      <p className="mt-1 max-w-md text-soft">
        An export from Bitly, Dub, Shlink, YOURLS or Kutt, or your own sheet with a column of URLs. CSV, Excel or JSON,
        up to 1,000,000 rows. You see a preview first.
      </p>
      <span className={buttonClass({ className: 'mt-4' })}>Choose a file</span>
      <input
        type="file"
        aria-label="File to import"
        onChange={({ target }) => target.files?.[0] && onFile(target.files[0])}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
      />
    </div>
  );
}
