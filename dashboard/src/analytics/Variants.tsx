import type { Schemas } from '@/api/client';
import { formatNumber, formatShare, withoutScheme } from '@/ui/format';
import { Hint } from '@/ui/Hint';
import { canFilter, valueName, type Group } from './dimensions';
import { useView } from './useView';

export function Variants({ groups, variants }: { groups: Group[]; variants: Schemas['Variant'][] }) {
  const { toggleFilter } = useView();
  const names = new Set([...variants.map(({ name }) => name), ...groups.map(({ value }) => value)]);
  const clicks = groups.reduce((sum, group) => sum + group.clicks, 0);
  const weights = variants.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <section aria-label="A/B results" className="card min-w-0">
      <div className="flex h-11 items-center gap-1 border-b px-4">
        <h2 className="font-semibold">A/B results</h2>
        <Hint about="A/B results">
          Where the link’s split and rules sent people. Hopcount sees no further than the redirect, so compare
          conversions in your site’s own analytics.
        </Hint>
      </div>
      <table className="w-full table-fixed text-right tabular-nums">
        <thead className="caption [&_th]:pt-3 [&_th]:pr-4 [&_th]:pb-1 [&_th]:font-normal">
          <tr>
            <th className="pl-4 text-left">Variant</th>
            <th className="w-20">Clicks</th>
            <th className="w-20 max-sm:hidden">Visitors</th>
            <th className="w-22">Share</th>
          </tr>
        </thead>
        <tbody className="divide-y [&_td]:py-2.5 [&_td]:pr-4 [&_td]:align-top">
          {[...names].map((name) => {
            const group = groups.find(({ value }) => value === name);
            const variant = variants.find((variant) => variant.name === name);
            return (
              <tr key={name}>
                <td className="pl-4 text-left">
                  <button
                    disabled={!canFilter('variant', name)}
                    onClick={() => toggleFilter('variant', name)}
                    className="block w-full text-left enabled:hover:underline"
                  >
                    <span className="block truncate font-medium">{valueName('variant', name)}</span>
                    {variant && <span className="caption block truncate">{withoutScheme(variant.url)}</span>}
                  </button>
                </td>
                <td className="font-medium">{formatNumber(group?.clicks ?? 0)}</td>
                <td className="max-sm:hidden">{formatNumber(group?.visitors ?? 0)}</td>
                <td>
                  {formatShare(group?.clicks ?? 0, clicks)}
                  {variant && (
                    <span className="caption block whitespace-nowrap">set {formatShare(variant.weight, weights)}</span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
