import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { body, client, type QueryOf } from '@/api/client';
import { timeZone } from '@/ui/format';

export type Options = Pick<QueryOf<'startImport'>, 'domain' | 'registerDomains' | 'dateOrder' | 'sheet'>;

export interface Chosen {
  file: File;
  options: Options;
}

/** Stands in for fetch, which cannot tell how much of a body it has sent. */
const sending = (file: File, onSent: (bytes: number) => void) => (request: Request) =>
  new Promise<Response>((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open(request.method, request.url);
    request.headers.forEach((value, name) => call.setRequestHeader(name, value));
    request.signal.addEventListener('abort', () => call.abort());
    call.upload.onprogress = ({ loaded }) => onSent(loaded);
    call.onload = () => resolve(new Response(call.responseText, { status: call.status }));
    call.onerror = call.onabort = () => reject(new Error('The upload did not finish.'));
    call.send(file);
  });

/** One upload at a time: a new one, or `cancel`, ends the one under way. */
export function useUpload(dryRun: boolean) {
  const [sentBytes, setSentBytes] = useState(0);
  const current = useRef<AbortController>(null);
  const mutation = useMutation({
    mutationFn: ({ file, options }: Chosen) => {
      current.current?.abort();
      current.current = new AbortController();
      setSentBytes(0);
      return body(
        client.POST('/api/v1/imports', {
          params: { query: { ...options, tz: timeZone, dryRun: String(dryRun) } },
          headers: { 'Content-Type': 'application/octet-stream' },
          // Only the type asks for this; it is the file that is sent.
          body: '',
          signal: current.current.signal,
          fetch: sending(file, setSentBytes),
        }),
      );
    },
  });
  function cancel() {
    mutation.reset();
    current.current?.abort();
  }
  return { ...mutation, sentBytes, cancel };
}
