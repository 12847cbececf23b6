import { Search } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useDebouncedCallback } from 'use-debounce';
import { Chip } from '@/ui/Badge';
import { Select } from '@/ui/Select';
import { oneOf, useAddress } from '@/ui/useAddress';
import { useShortcut } from '@/ui/useShortcut';
import { DomainFilter, TagPicker } from './pickers';

const SHOWN = {
  archived: 'Archived',
  disabled: 'Disabled',
  expired: 'Expired',
  deleted: 'Deleted',
  all: 'With archived',
};
const SORTS = { oldest: 'Oldest', clicks: 'Most clicks', lastClick: 'Last clicked' };

export const NO_FILTERS = { q: undefined, tag: undefined, domain: undefined, show: undefined };

export const readFilters = (address: URLSearchParams) => ({
  q: address.get('q') ?? undefined,
  tag: address.get('tag') ?? undefined,
  domain: address.get('domain') ?? undefined,
  show: oneOf(SHOWN, address.get('show')),
  sort: oneOf(SORTS, address.get('sort')),
});

export function LinkFilters() {
  const [address, change] = useAddress();
  const { q = '', tag, show = '', sort = '' } = readFilters(address);
  return (
    <div className="mb-3 flex flex-wrap items-center gap-2">
      <SearchBox value={q} onChange={(q) => change({ q }, { replace: true })} />
      <TagPicker onPick={(tag) => change({ tag })} />
      <DomainFilter />
      <Select
        aria-label="Which links"
        className="max-sm:flex-1 max-sm:basis-24"
        value={show}
        choices={{ '': 'Current', ...SHOWN }}
        onChange={(event) => change({ show: event.target.value })}
      />
      <Select
        aria-label="Sort"
        className="max-sm:flex-1 max-sm:basis-24"
        value={sort}
        choices={{ '': 'Newest', ...SORTS }}
        onChange={(event) => change({ sort: event.target.value })}
      />
      {tag && (
        <div className="w-full">
          <Chip kind="Tag" name={tag} onRemove={() => change({ tag: undefined })} />
        </div>
      )}
    </div>
  );
}

function SearchBox({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const search = useDebouncedCallback(onChange, 100);
  useShortcut('/', () => input.current?.select());
  // The address follows the typing a moment late, so it may not write into the field meanwhile.
  useEffect(() => {
    if (input.current && !search.isPending()) input.current.value = value;
  }, [value, search]);
  return (
    <div className="relative flex grow basis-full items-center sm:basis-48">
      <Search className="absolute left-3 text-soft" />
      <input
        ref={input}
        type="search"
        aria-label="Search links"
        placeholder="Search links"
        onChange={(event) => search(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
        className="peer control pl-9"
      />
      <kbd className="absolute right-2 peer-not-placeholder-shown:hidden peer-focus:hidden max-sm:hidden">/</kbd>
    </div>
  );
}
