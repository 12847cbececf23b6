import { lazy, Suspense } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { DialogHost } from '@/ui/Dialog';
import { Doorway } from '@/ui/Doorway';
import { Failure } from '@/ui/States';
import { MeContext, useSession } from './session';
import { SignOutButton, TopBar } from './TopBar';

const PublicHome = lazy(async () => ({ default: (await import('@/public/PublicHome')).PublicHome }));

/** Frames the pages that need an account, and turns everyone else away. */
export function Shell() {
  const session = useSession();
  const { pathname, search } = useLocation();

  if (!session.data) {
    return session.isError ? <Failure error={session.error} retry={session.refetch} /> : null;
  }
  const { me } = session.data;
  if (!me) {
    return pathname === '/' ? (
      <Suspense>
        <PublicHome />
      </Suspense>
    ) : (
      <Navigate to={`/sign-in?${new URLSearchParams({ next: pathname + search })}`} replace />
    );
  }
  if (!me.workspace) {
    return (
      <Doorway title="You are not in a workspace" lead="Ask a workspace’s owner for an invitation link.">
        <SignOutButton />
      </Doorway>
    );
  }
  return (
    <MeContext value={me}>
      <a href="#content" className="floating absolute top-2 left-2 px-3 py-2 not-focus:sr-only">
        Skip to the content
      </a>
      <TopBar />
      <main id="content" className="mx-auto max-w-6xl px-4 pt-6 pb-24 sm:px-6 sm:pt-8">
        <Outlet />
      </main>
      <DialogHost />
    </MeContext>
  );
}
