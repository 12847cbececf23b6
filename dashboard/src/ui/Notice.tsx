import { clsx } from 'clsx';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './Badge';

export function Notice({ tone = 'plain', action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  const Icon = tone === 'bad' || tone === 'warn' ? TriangleAlert : Info;
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={clsx('flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg px-3.5 py-2.5', TONES[tone])}
    >
      <div className="flex min-w-0 grow basis-56 gap-2.5">
        <Icon className="mt-0.5" />
        <div className="min-w-0 text-ink wrap-anywhere">{children}</div>
      </div>
      {action && <div className="flex flex-wrap gap-2 text-ink">{action}</div>}
    </div>
  );
}
