import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import type { LucideIcon } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState } from 'react';
import { useDebounce } from 'use-debounce';
import { messageOf } from '@/api/problem';
import { Button } from './Button';

interface Props {
  icon: LucideIcon;
  label: string;
  search: (typed: string) => Promise<{ value: string; name: string; note?: string }[]>;
  onPick: (value: string) => void;
}

/** Chooses one of more things than a menu holds, by searching on the server. */
export function Picker({ icon: Icon, label, search, onPick }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button className="px-3! font-normal!">
          <Icon className="text-soft" />
          {label}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content aria-label={label} align="start" sideOffset={6} collisionPadding={8} className="floating w-80">
          <Results
            label={label}
            search={search}
            onPick={(value) => {
              setOpen(false);
              onPick(value);
            }}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Results({ label, search, onPick }: Omit<Props, 'icon'>) {
  const [typed, setTyped] = useState('');
  const [settled] = useDebounce(typed.trim(), 120);
  const { data, error } = useQuery({
    queryKey: ['picker', label, settled],
    queryFn: () => search(settled),
    placeholderData: keepPreviousData,
  });
  return (
    <Command shouldFilter={false} label="Search">
      <Command.Input
        value={typed}
        onValueChange={setTyped}
        placeholder="Search…"
        className="h-10 w-full border-b px-3 outline-none pointer-coarse:text-base"
      />
      <Command.List className="max-h-72 overflow-y-auto p-1">
        {data?.map(({ value, name, note }) => (
          <Command.Item key={value} value={value} onSelect={() => onPick(value)} className="option justify-between">
            <span className="truncate">{name}</span>
            <span className="caption max-w-2/5 shrink-0 truncate">{note}</span>
          </Command.Item>
        ))}
      </Command.List>
      {!data?.length && (
        <p className="caption px-3 pt-3 pb-5 text-center">
          {error ? messageOf(error) : data ? 'Nothing matches.' : 'Loading…'}
        </p>
      )}
    </Command>
  );
}
