import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';

export type SelectProps = ComponentProps<'select'> & { choices: Record<string, string> };

export function Select({ choices, className, ...rest }: SelectProps) {
  return (
    <span className={clsx('relative flex min-w-0 items-center', className)}>
      <select className="control appearance-none truncate pr-8" {...rest}>
        {Object.entries(choices).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute right-2.5 text-soft" />
    </span>
  );
}
