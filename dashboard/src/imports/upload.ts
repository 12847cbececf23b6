import { body, client, type QueryOf } from '@/api/client';
import { timeZone } from '@/ui/format';

export type Options = Pick<QueryOf<'startImport'>, 'domain' | 'registerDomains' | 'dateOrder' | 'sheet'>;

export const upload = (file: File, options: Options, dryRun: boolean) =>
  body(
    client.POST('/api/v1/imports', {
      params: { query: { ...options, tz: timeZone, dryRun: String(dryRun) } },
      headers: { 'Content-Type': 'application/octet-stream' },
      // The generated type of a binary body is string. The browser streams the file itself.
      body: '',
      bodySerializer: () => file,
    }),
  );
