import { useFormContext, useWatch } from 'react-hook-form';
import { toast } from 'sonner';
import { body, client } from '@/api/client';
import { useAction } from '@/api/queries';
import { TextField } from '@/forms/Field';
import type { Values } from './values';

/** The page is fetched only when asked for, since a fetch can use up a one-time URL. */
export function TitleField() {
  const { setValue } = useFormContext<Values>();
  const [url, title] = useWatch<Values, ['url', 'title']>({ name: ['url', 'title'] });
  const { run, busy } = useAction();

  async function fetchTitle() {
    const check = await body(client.POST('/api/v1/checks', { body: { url } }));
    if (check.title) setValue('title', check.title, { shouldDirty: true });
    else toast.error(check.state === 'alive' ? 'The page has no title.' : check.detail);
  }

  return (
    <div className="relative">
      <TextField name="title" label="Title" placeholder="What your team calls it" />
      {url && !title && (
        <button
          type="button"
          disabled={busy}
          onClick={() => run(fetchTitle)}
          className="absolute top-0 right-0 text-[13px] text-accent hover:underline disabled:text-soft"
        >
          {busy ? 'Fetching…' : 'Use the page’s title'}
        </button>
      )}
    </div>
  );
}
