import { Share2 } from 'lucide-react';
import { Link } from 'react-router';
import { byId, client, type Schemas } from '@/api/client';
import { usePages } from '@/api/queries';
import { ask } from '@/forms/FormDialog';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { formatActor, formatDate, formatExpiry } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { Empty } from '@/ui/States';

const revoke = ({ id, name }: Schemas['Share']) =>
  ask({
    title: `Revoke “${name}”?`,
    lead: 'Whoever has this share link loses access within seconds.',
    action: 'Revoke',
    danger: true,
    onSubmit: () => client.DELETE('/api/v1/shares/{id}', byId(id)),
  });

export function Shares() {
  const pages = usePages(['shares'], (cursor) => client.GET('/api/v1/shares', { params: { query: { cursor } } }));
  return (
    <Section title="Share links" lead="Read-only statistics for people without an account.">
      <PagedList
        pages={pages}
        empty={
          <Empty icon={Share2} title="Nothing is shared">
            Open the analytics of a link or a tag, and choose Share.
          </Empty>
        }
      >
        {(share) => (
          <Row
            key={share.id}
            title={
              <Link
                to={`/analytics?${new URLSearchParams(share.link ? { link: share.link } : { tag: share.tag ?? '' })}`}
                className="hover:underline"
              >
                {share.name}
              </Link>
            }
            badges={<Badge>{share.link ? 'Link' : 'Tag'}</Badge>}
            detail={`Made by ${formatActor(share.createdBy)} on ${formatDate(share.createdAt)} · ${formatExpiry(share.expiresAt)}`}
          >
            <Button small onClick={() => revoke(share)}>
              Revoke
            </Button>
          </Row>
        )}
      </PagedList>
    </Section>
  );
}
