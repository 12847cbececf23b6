import { useRef, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { UrlField } from '@/forms/Field';
import { Form, FormError, Submit } from '@/forms/Form';
import { CopyButton } from '@/ui/Copy';
import { withoutScheme } from '@/ui/format';
import { useShortcut } from '@/ui/useShortcut';
import { Qr } from './QrDialog';

interface Props {
  onSubmit: (url: string) => Promise<unknown>;
  autoFocus?: boolean;
  /** More buttons, given what is typed so far. */
  extra?: (url: string) => ReactNode;
}

export function ShortenForm({ onSubmit, autoFocus, extra }: Props) {
  const form = useForm({ defaultValues: { url: '' } });
  const bar = useRef<HTMLDivElement>(null);
  // Not form.setFocus, which waits a tick and so can lose the next keys.
  useShortcut('c', () => bar.current?.querySelector('input')?.focus());
  return (
    <Form form={form} onSubmit={({ url }) => onSubmit(url).then(() => form.setValue('url', ''))}>
      <div ref={bar} className="flex flex-wrap gap-2 max-sm:[&>:not(div)]:grow">
        <UrlField
          name="url"
          label="Long URL"
          hideLabel
          placeholder="Paste a long URL"
          required
          autoFocus={autoFocus}
          className="grow basis-full sm:basis-0"
        />
        <Submit>Shorten</Submit>
        {extra?.(form.watch('url'))}
      </div>
      <FormError />
    </Form>
  );
}

/** Copy takes the focus, so paste, Enter, Enter puts the short link on the clipboard. */
export function Shortened(props: { shortUrl: string; url: string; note: ReactNode; children?: ReactNode }) {
  return (
    <section
      aria-label="Your short link"
      className="mt-3 flex items-center gap-4 rounded-lg bg-tint/60 p-4 max-sm:flex-col"
    >
      <Qr shortUrl={props.shortUrl} size={120} />
      <div className="w-full min-w-0 max-sm:text-center">
        <p role="status" className="caption">
          {props.note}
        </p>
        <a
          href={props.shortUrl}
          target="_blank"
          rel="noreferrer"
          className="text-lg font-semibold tracking-tight wrap-anywhere hover:underline"
        >
          {withoutScheme(props.shortUrl)}
        </a>
        <p className="caption truncate">{props.url}</p>
        <div className="mt-3 flex flex-wrap gap-2 max-sm:justify-center">
          <CopyButton text={props.shortUrl} autoFocus />
          {props.children}
        </div>
      </div>
    </section>
  );
}
