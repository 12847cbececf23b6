import createClient, { createQuerySerializer } from 'openapi-fetch';
import createHooks from 'openapi-react-query';
import type { components, operations, paths } from '#openapi';
import { refusal, unreachable } from './problem';
import { currentWorkspace } from './workspace';

export type Schemas = components['schemas'];
export type Link = Schemas['Link'];
export type QueryOf<Operation extends keyof operations> = NonNullable<operations[Operation]['parameters']['query']>;

/** Every answer but a 2xx is thrown as an ApiError. */
export const client = createClient<paths>();
export const api = createHooks(client);

client.use({
  onRequest({ request }) {
    const csrfToken = /(?:^|; )XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1];
    const workspace = currentWorkspace();
    if (location.pathname === '/share') {
      request.headers.set('Authorization', `Bearer ${tokenInAddress()}`);
    } else if (workspace) {
      request.headers.set('X-Workspace', workspace);
    }
    if (csrfToken) request.headers.set('X-XSRF-TOKEN', csrfToken);
  },
  async onResponse({ response }) {
    if (!response.ok) throw await refusal(response);
  },
  onError: ({ request }) => (request.signal.aborted ? undefined : unreachable()),
});

/** Secrets follow the `#`, which a browser sends to no server and so to no log. */
export const tokenInAddress = () => location.hash.slice(1);

export async function body<T>(call: Promise<{ data?: T }>) {
  return (await call).data as T;
}

/** For downloads and event streams, which cannot send the workspace as a header. */
export function apiUrl(path: keyof paths, query: object, id = '') {
  const search = createQuerySerializer()({ ...query, workspace: currentWorkspace() });
  return `${path.replace('{id}', id)}?${search}`;
}

export const byId = (id: string) => ({ params: { path: { id } } });
