import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Logo } from './Logo';
import { PageTitle } from './Page';

interface Props {
  title: string;
  lead?: ReactNode;
  wide?: boolean;
  footer?: ReactNode;
  children?: ReactNode;
}

/** The frame of the pages that need no account. */
export function Doorway({ title, lead, wide, footer, children }: Props) {
  return (
    <main className={clsx('mx-auto grid grid-cols-1 gap-6 px-4 pt-[12vh] pb-12', wide ? 'max-w-2xl' : 'max-w-108')}>
      <PageTitle title={title} />
      <div className="justify-self-center">
        <Logo named />
      </div>
      <div className="card p-6 sm:p-8">
        <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {lead && <p className="mt-1.5 text-soft wrap-anywhere">{lead}</p>}
        {children && <div className="mt-6 grid grid-cols-1 gap-4">{children}</div>}
      </div>
      {footer && <p className="caption text-center">{footer}</p>}
    </main>
  );
}
