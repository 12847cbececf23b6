import { Progress } from 'radix-ui';

export function ProgressBar({ label, done, total }: { label: string; done: number; total: number }) {
  const percent = Math.min(100, (100 * done) / (total || 1));
  return (
    <Progress.Root value={percent} aria-label={label} className="h-1.5 overflow-hidden rounded-full bg-sunken">
      <Progress.Indicator className="h-full bg-chart transition-[width]" style={{ width: `${percent}%` }} />
    </Progress.Root>
  );
}
