import { clsx } from 'clsx';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';

export const TONES = {
  plain: 'bg-sunken text-soft',
  good: 'bg-tint text-accent',
  warn: 'bg-warn-tint text-warn',
  bad: 'bg-bad-tint text-bad',
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'plain', title, children }: { tone?: Tone; title?: string; children: ReactNode }) {
  return (
    <span
      title={title}
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1 rounded-md px-1.5 text-xs font-medium [&_svg]:size-3',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}

export function Chip({ kind, name, onRemove }: { kind?: string; name: string; onRemove: () => void }) {
  return (
    <span className="inline-flex h-7 max-w-full items-center gap-1.5 rounded-md bg-tint pl-2 text-[13px]">
      {kind && <span className="shrink-0 text-soft">{kind}</span>}
      <span className="max-w-64 truncate font-medium">{name}</span>
      <button
        type="button"
        aria-label={`Remove ${name}`}
        onClick={onRemove}
        className="-ml-1 grid size-7 shrink-0 place-items-center rounded-md text-soft hover:text-ink"
      >
        <X className="size-3.5" />
      </button>
    </span>
  );
}
