import { ChevronUp, Tag, Tags, X } from 'lucide-react';
import { toast } from 'sonner';
import type { Link } from '@/api/client';
import { ask } from '@/forms/FormDialog';
import { Button, IconButton } from '@/ui/Button';
import { countOf, formatNumber } from '@/ui/format';
import { Menu, MenuItem, MenuSeparator } from '@/ui/Menu';
import { changeLinks } from './changes';
import { ChangeItems } from './LinkMenu';
import { TagsField } from './pickers';

interface Props {
  selected: Link[];
  listed: Link[];
  onSelect: (ids: string[]) => void;
}

export function BulkBar({ selected, listed, onSelect }: Props) {
  const retag = (action: 'addTags' | 'removeTags', label: string) =>
    ask({
      title: label,
      lead: `For the ${countOf(selected.length, 'link')} selected.`,
      action: label,
      values: { tags: [] as string[] },
      fields: <TagsField />,
      onSubmit: async ({ tags }) => {
        const changed = await changeLinks(selected, action, tags);
        if (changed.length) toast.success(`${countOf(changed.length, 'link')} changed`);
      },
    });

  return (
    <section
      aria-label="Selected links"
      className="floating fixed inset-x-0 bottom-4 z-30 mx-auto flex w-fit items-center gap-1 p-1.5 pl-4"
    >
      <span role="status" className="mr-1 font-medium whitespace-nowrap tabular-nums">
        {formatNumber(selected.length)} selected
      </span>
      {selected.length < listed.length && (
        <Button look="quiet" small onClick={() => onSelect(listed.map(({ id }) => id))}>
          Select {formatNumber(listed.length)}
        </Button>
      )}
      <Menu
        trigger={
          <Button look="primary" small>
            Change
            <ChevronUp />
          </Button>
        }
      >
        <MenuItem icon={Tag} label="Add tags" onSelect={() => retag('addTags', 'Add tags')} />
        <MenuItem icon={Tags} label="Remove tags" onSelect={() => retag('removeTags', 'Remove tags')} />
        <MenuSeparator />
        <ChangeItems links={selected} />
      </Menu>
      <IconButton icon={X} label="Clear the selection" onClick={() => onSelect([])} />
    </section>
  );
}
