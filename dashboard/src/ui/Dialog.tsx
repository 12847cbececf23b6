import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { Fragment, useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { IconButton } from './Button';

let shown: { node: ReactNode; key: number } | undefined;
let opener: Element | null = null;
let opened = 0;
const listeners = new Set<() => void>();

function show(next: typeof shown) {
  shown = next;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** One dialog is open at a time; opening another replaces it. The function returned closes only this one. */
export function openDialog(node: ReactNode) {
  if (!shown) {
    const menuButton = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
    opener = menuButton ? document.getElementById(menuButton) : document.activeElement;
  }
  const dialog = { node, key: ++opened };
  show(dialog);
  return () => {
    if (shown === dialog) closeDialog();
  };
}

export const closeDialog = () => show(undefined);

export function DialogHost() {
  const dialog = useSyncExternalStore(subscribe, () => shown);
  const { pathname } = useLocation();
  useEffect(() => closeDialog, [pathname]);
  return <Fragment key={dialog?.key}>{dialog?.node}</Fragment>;
}

function returnFocus(event: Event) {
  event.preventDefault();
  if (!shown && opener instanceof HTMLElement) opener.focus();
}

interface Props {
  title: string;
  lead?: ReactNode;
  /** For a dialog that was not opened by openDialog. */
  onClose?: () => void;
  children: ReactNode;
}

export function Dialog({ title, lead, onClose = closeDialog, children }: Props) {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid items-start justify-items-center overflow-y-auto bg-[#0008] p-3 sm:py-[10vh]">
          <Radix.Content
            className="floating relative w-full max-w-lg min-w-0 p-5 sm:p-6"
            onCloseAutoFocus={returnFocus}
            {...(!lead && { 'aria-describedby': undefined })}
          >
            <Radix.Title className="pr-8 text-base font-semibold wrap-anywhere">{title}</Radix.Title>
            {lead && <Radix.Description className="mt-1 text-soft wrap-anywhere">{lead}</Radix.Description>}
            <div className="mt-5">{children}</div>
            <IconButton icon={X} label="Close" onClick={onClose} className="absolute top-4 right-4" />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
