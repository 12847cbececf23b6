import { Outlet, ScrollRestoration } from 'react-router';
import { Toaster } from 'sonner';

export function Root() {
  return (
    <>
      <Outlet />
      <ScrollRestoration />
      <Toaster
        position="bottom-right"
        toastOptions={{
          unstyled: true,
          classNames: {
            toast: 'floating flex w-full items-center gap-2.5 px-4 py-3 font-sans text-sm text-ink wrap-anywhere',
            icon: 'shrink-0',
            success: '[&_svg]:text-accent',
            error: '[&_svg]:text-bad',
            actionButton: 'link ml-auto shrink-0 font-medium',
          },
        }}
      />
    </>
  );
}
