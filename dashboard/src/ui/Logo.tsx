import mark from './logo.svg';

export function Logo({ named }: { named?: boolean }) {
  return (
    <span className="flex items-center gap-2 text-base font-semibold tracking-tight">
      <img src={mark} alt="" className="size-7" />
      {named && 'Hopcount'}
    </span>
  );
}
