import { clsx } from 'clsx';
import { Check, Ellipsis, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { IconButton } from './Button';

export function Menu(props: { trigger: ReactNode; align?: 'start' | 'end'; children: ReactNode }) {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{props.trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={props.align ?? 'end'}
          sideOffset={6}
          collisionPadding={8}
          className="floating max-h-(--radix-dropdown-menu-content-available-height) max-w-72 min-w-48 overflow-y-auto p-1"
        >
          {props.children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function MoreMenu({ of, children }: { of: string; children: ReactNode }) {
  return <Menu trigger={<IconButton icon={Ellipsis} label={`Actions for ${of}`} />}>{children}</Menu>;
}

interface ItemProps {
  icon: LucideIcon;
  label: string;
  danger?: boolean;
  onSelect: () => void;
}

export function MenuItem({ icon: Icon, label, danger, onSelect }: ItemProps) {
  return (
    <Radix.Item onSelect={onSelect} className={clsx('option', danger && 'text-bad')}>
      <Icon className={clsx(!danger && 'text-soft')} />
      {label}
    </Radix.Item>
  );
}

export const MenuSeparator = () => <Radix.Separator className="-mx-1 my-1 border-t" />;

interface ChoicesProps {
  label: string;
  value: string | undefined;
  choices: Record<string, string>;
  onChange: (value: string) => void;
}

export function MenuChoices({ label, value, choices, onChange }: ChoicesProps) {
  return (
    <Radix.RadioGroup aria-label={label} value={value} onValueChange={onChange}>
      <Radix.Label className="px-2 py-1 text-xs text-soft">{label}</Radix.Label>
      {Object.entries(choices).map(([choice, name]) => (
        <Radix.RadioItem key={choice} value={choice} className="option">
          <span className="grow truncate">{name}</span>
          <Radix.ItemIndicator>
            <Check className="text-accent" />
          </Radix.ItemIndicator>
        </Radix.RadioItem>
      ))}
    </Radix.RadioGroup>
  );
}
