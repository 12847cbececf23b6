import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { body, client, type Schemas } from '@/api/client';
import { SESSION } from '@/api/queries';
import { setWorkspace } from '@/api/workspace';

export type Me = Schemas['Me'];
export type Scope = Me['scopes'][number];

async function readSession() {
  const options = await body(client.GET('/api/v1/auth'));
  if (!options.signedIn) return { options };
  let me = await body(client.GET('/api/v1/me'));
  if (!me.workspace && me.memberships[0]) {
    // The workspace that this browser remembers is no longer one of theirs.
    setWorkspace(me.memberships[0].id);
    me = await body(client.GET('/api/v1/me'));
  }
  return { options, me };
}

export const sessionQuery = { queryKey: SESSION, queryFn: readSession, staleTime: 60_000 };

export const useSession = () => useQuery(sessionQuery);

export const MeContext = createContext<Me | undefined>(undefined);

export function useMe() {
  const me = use(MeContext);
  if (!me) throw new Error('useMe is for pages inside the Shell');
  return me;
}

/** Only decides what is offered; the API decides what is allowed. */
export const useCan = (scope: Scope) => use(MeContext)?.scopes.includes(scope) ?? false;
