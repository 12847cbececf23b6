import { ChartLine, Pencil, Tag, Trash2 } from 'lucide-react';
import { Link, useNavigate } from 'react-router';
import { client } from '@/api/client';
import { usePages } from '@/api/queries';
import { TextField } from '@/forms/Field';
import { ask } from '@/forms/FormDialog';
import { countOf } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { MenuItem, MoreMenu } from '@/ui/Menu';
import { Section } from '@/ui/Page';
import { Empty } from '@/ui/States';

const rename = (from: string) =>
  ask({
    title: `Rename “${from}”`,
    action: 'Rename',
    values: { to: from },
    fields: <TextField name="to" label="New name" hint="Giving it another tag’s name merges the two." required />,
    onSubmit: ({ to }) => client.POST('/api/v1/tags/rename', { body: { from, to } }),
  });

const remove = (tag: string) =>
  ask({
    title: `Remove “${tag}”?`,
    lead: 'It is taken off every link. The links stay.',
    action: 'Remove',
    danger: true,
    onSubmit: () => client.DELETE('/api/v1/tags', { params: { query: { tag } } }),
  });

export function Tags() {
  const navigate = useNavigate();
  const pages = usePages(['tags'], (cursor) => client.GET('/api/v1/tags', { params: { query: { cursor } } }));
  return (
    <Section title="Tags" lead="A tag groups links, and has analytics of its own.">
      <PagedList
        pages={pages}
        empty={
          <Empty icon={Tag} title="No tags yet">
            Add one while editing a link.
          </Empty>
        }
      >
        {({ tag, links }) => (
          <Row key={tag} title={tag}>
            <Link to={`/?${new URLSearchParams({ tag })}`} className="caption tabular-nums hover:underline">
              {countOf(links, 'link')}
            </Link>
            <MoreMenu of={tag}>
              <MenuItem
                icon={ChartLine}
                label="Analytics"
                onSelect={() => void navigate(`/analytics?${new URLSearchParams({ tag })}`)}
              />
              <MenuItem icon={Pencil} label="Rename" onSelect={() => rename(tag)} />
              <MenuItem icon={Trash2} label="Remove" danger onSelect={() => remove(tag)} />
            </MoreMenu>
          </Row>
        )}
      </PagedList>
    </Section>
  );
}
