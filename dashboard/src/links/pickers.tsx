import { Link2, Tag } from 'lucide-react';
import { api, body, client } from '@/api/client';
import { ChipsField } from '@/forms/ChipsField';
import { countOf, withoutScheme } from '@/ui/format';
import { Picker } from '@/ui/Picker';
import { Select } from '@/ui/Select';
import { useAddress } from '@/ui/useAddress';

const LISTED = 30;

async function findTags(q: string) {
  const { items } = await body(client.GET('/api/v1/tags', { params: { query: { q, limit: LISTED } } }));
  return items.map(({ tag, links }) => ({ value: tag, name: tag, note: countOf(links, 'link') }));
}

async function findLinks(q: string) {
  const { items } = await body(client.GET('/api/v1/links', { params: { query: { q, show: 'all', limit: LISTED } } }));
  return items.map((link) => ({ value: link.id, name: link.title ?? withoutScheme(link.url), note: `/${link.code}` }));
}

interface Props {
  onPick: (value: string) => void;
}

export const TagPicker = ({ onPick }: Props) => <Picker icon={Tag} label="Tag" search={findTags} onPick={onPick} />;
export const LinkPicker = ({ label = 'Link', onPick }: Props & { label?: string }) => (
  <Picker icon={Link2} label={label} search={findLinks} onPick={onPick} />
);

export const useDomains = () =>
  api.useQuery('get', '/api/v1/domains', {}, { staleTime: 60_000, select: ({ items }) => items });

export const domainChoices = (domains: { domain: string; name: string }[]) =>
  Object.fromEntries(domains.map(({ domain, name }) => [domain, name]));

/** Absent while there is only one domain to choose. */
export function DomainFilter() {
  const domains = useDomains().data ?? [];
  const [address, change] = useAddress();
  if (domains.length < 2 && !address.has('domain')) return null;
  return (
    <Select
      aria-label="Domain"
      className="max-sm:order-1 max-sm:grow sm:max-w-52"
      value={address.get('domain') ?? ''}
      choices={{ '': 'All domains', ...domainChoices(domains) }}
      onChange={(event) => change({ domain: event.target.value })}
    />
  );
}

export function TagsField() {
  const tags = api.useQuery('get', '/api/v1/tags').data?.items ?? [];
  return (
    <ChipsField
      name="tags"
      label="Tags"
      placeholder="Type a tag and press Enter"
      suggestions={Object.fromEntries(tags.map(({ tag }) => [tag, tag]))}
    />
  );
}
