import { useEffectEvent, useLayoutEffect } from 'react';

const TAKES_KEYS = 'input:not([type=checkbox]), textarea, select, [role=dialog], [role=menu]';

/** Goes by the character typed, so it suits any keyboard layout. It rests while a field, menu or dialog has focus. */
export function useShortcut(key: string, action: () => void) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== key || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
    event.preventDefault();
    action();
  });
  // Listens from the moment that the page is drawn.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
