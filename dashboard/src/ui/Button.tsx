import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';

const LOOKS = {
  primary: 'bg-accent text-on-accent hover:bg-accent/90',
  plain: 'border border-edge bg-card hover:bg-sunken',
  quiet: 'text-soft hover:bg-sunken hover:text-ink',
  danger: 'bg-bad text-card hover:bg-bad/90',
};

interface Style {
  look?: keyof typeof LOOKS;
  small?: boolean;
  className?: string;
}

export const buttonClass = ({ look = 'plain', small, className }: Style = {}) =>
  clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg font-medium whitespace-nowrap',
    'disabled:pointer-events-none disabled:opacity-50',
    small ? 'h-8 px-2.5 text-[13px]' : 'h-9 px-3.5',
    LOOKS[look],
    className,
  );

type ButtonProps = ComponentProps<'button'> & Style & { busy?: boolean };

export function Button({ look, small, className, busy, children, ...rest }: ButtonProps) {
  return (
    <button type="button" aria-busy={busy} className={buttonClass({ look, small, className })} {...rest}>
      {busy && <LoaderCircle className="motion-safe:animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({ look, small, className, ...rest }: ComponentProps<typeof Link> & Style) {
  return <Link className={buttonClass({ look, small, className })} {...rest} />;
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button look="quiet" small aria-label={label} title={label} className={clsx('w-8 px-0!', className)} {...rest}>
      <Icon />
    </Button>
  );
}
