import { clsx } from 'clsx';
import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  /** What is set, if anything is. */
  summary: string | false | undefined;
  lead?: string;
  children: ReactNode;
}

export function Disclosure({ icon: Icon, title, summary, lead, children }: Props) {
  return (
    <details className="group">
      <summary className="flex h-12 list-none items-center gap-3 rounded-xl px-4 -outline-offset-2 sm:px-5">
        <Icon className={summary ? 'text-accent' : 'text-soft'} />
        <span className="shrink-0 font-medium">{title}</span>
        <span className={clsx('caption ml-auto truncate', summary && 'text-ink')}>{summary}</span>
        <ChevronDown className="text-soft group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4 px-4 pb-5 sm:grid-cols-2 sm:px-5">
        {lead && <p className="caption col-span-full max-w-prose">{lead}</p>}
        {children}
      </div>
    </details>
  );
}
