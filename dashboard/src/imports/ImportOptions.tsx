import { useMe } from '@/app/session';
import { domainChoices, useDomains } from '@/links/pickers';
import { Select } from '@/ui/Select';
import { oneOf } from '@/ui/useAddress';
import type { Options } from './useUpload';

const DATE_ORDERS = { dmy: '3 April 2025', mdy: 'March 4, 2025' };
const LABEL = 'grid grid-cols-1 gap-1.5 text-[13px]';

export function ImportOptions(props: { options: Options; workbook: boolean; onChange: (options: Options) => void }) {
  const { options } = props;
  const { instanceAdmin } = useMe();
  const domains = useDomains().data ?? [];
  const set = (change: Options) => props.onChange({ ...options, ...change });
  return (
    <div className="grid grid-cols-1 gap-4 p-4 sm:grid-cols-3">
      <label className={LABEL}>
        <span className="font-medium">Domain for rows without one of yours</span>
        <Select
          choices={domainChoices(domains)}
          value={options.domain ?? domains[0]?.domain}
          onChange={(event) => set({ domain: event.target.value })}
        />
      </label>
      <label className={LABEL}>
        <span className="font-medium">03/04/2025 means</span>
        <Select
          choices={{ '': 'Tell from the file', ...DATE_ORDERS }}
          value={options.dateOrder ?? ''}
          onChange={(event) => set({ dateOrder: oneOf(DATE_ORDERS, event.target.value) })}
        />
      </label>
      {props.workbook && (
        <label className={LABEL}>
          <span className="font-medium">Sheet</span>
          <input
            placeholder="The first that holds links"
            onBlur={({ target }) => target.value !== (options.sheet ?? '') && set({ sheet: target.value || undefined })}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
            className="control"
          />
        </label>
      )}
      {instanceAdmin && (
        <label className="col-span-full flex items-center gap-2.5">
          <input
            type="checkbox"
            checked={!!options.registerDomains}
            onChange={(event) => set({ registerDomains: event.target.checked })}
            className="size-4 shrink-0"
          />
          Add the file’s short domains to this workspace
        </label>
      )}
    </div>
  );
}
