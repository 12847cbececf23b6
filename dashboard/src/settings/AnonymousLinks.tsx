import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { useDebounce } from 'use-debounce';
import { api, client } from '@/api/client';
import { usePages } from '@/api/queries';
import { StateBadge } from '@/links/LinkBadges';
import { Button } from '@/ui/Button';
import { countOf, withoutScheme } from '@/ui/format';
import { PagedList, Row } from '@/ui/List';
import { Section } from '@/ui/Page';
import { Empty } from '@/ui/States';
import { Suspect, takeDown } from './moderation';

export function AnonymousLinks() {
  const off = api.useQuery('get', '/api/v1/anonymous').data?.enabled === false;
  const [typed, setTyped] = useState('');
  const [q] = useDebounce(typed.trim(), 200);
  const pages = usePages(
    ['anonymous links', q],
    (cursor, signal) => client.GET('/api/v1/anonymous/links', { params: { query: { q, cursor } }, signal }),
    { keepPrevious: true },
  );
  return (
    <Section
      title="Links without an account"
      lead={
        off
          ? 'Strangers cannot shorten here. The operator can allow it with HOPCOUNT_ANONYMOUS_ENABLED.'
          : 'What strangers have shortened, newest first.'
      }
      action={
        <input
          type="search"
          aria-label="Search codes and destinations"
          placeholder="Search"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="control sm:w-56"
        />
      }
    >
      <PagedList pages={pages} empty={<Empty icon={Link2} title={q ? 'No links match' : 'No links yet'} />}>
        {(target) => (
          <Row
            key={target.link.id}
            title={withoutScheme(target.link.shortUrl)}
            badges={<StateBadge link={target.link} />}
            detail={<Suspect target={target} when={target.link.createdAt} />}
          >
            <span className="caption">{countOf(target.link.clicks, 'click')}</span>
            {target.link.state !== 'takenDown' && (
              <Button small onClick={() => takeDown(target)}>
                Take down
              </Button>
            )}
          </Row>
        )}
      </PagedList>
    </Section>
  );
}
