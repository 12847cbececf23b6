import { Info } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';

/** A popover, since a tooltip cannot be opened on a phone. */
export function Hint({ about, children }: { about: string; children: ReactNode }) {
  return (
    <Popover.Root>
      <Popover.Trigger
        aria-label={`About ${about.toLowerCase()}`}
        className="relative grid size-6 shrink-0 place-items-center rounded-md text-soft hover:text-ink"
      >
        <Info className="size-3.5" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content aria-label={about} sideOffset={4} collisionPadding={8} className="floating w-72 p-3.5">
          <p className="font-medium">{about}</p>
          <p className="caption mt-1">{children}</p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
