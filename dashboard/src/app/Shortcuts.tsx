import { Dialog } from '@/ui/Dialog';

const SHORTCUTS = {
  C: 'Shorten a URL',
  '/': 'Search links',
  'J K': 'Next or previous link',
  Enter: 'Edit the link',
  A: 'Open its analytics',
  Y: 'Copy it',
  Q: 'Show its QR code',
  X: 'Select it',
  Esc: 'Clear the selection',
  '?': 'Show this list',
};

export function Shortcuts() {
  return (
    <Dialog title="Keyboard shortcuts" lead="These work in the list of links.">
      <dl className="divide-y">
        {Object.entries(SHORTCUTS).map(([keys, effect]) => (
          <div key={keys} className="flex items-center justify-between py-2">
            <dt>{effect}</dt>
            <dd className="flex gap-1">
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
