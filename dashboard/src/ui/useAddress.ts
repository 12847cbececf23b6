import { useLocation, useNavigate } from 'react-router';

export type Changes = Record<string, string | string[] | undefined>;

/** The query string as state, so that a view can be bookmarked, sent and gone back to. */
export function useAddress() {
  const { search, hash } = useLocation();
  const navigate = useNavigate();

  function change(changes: Changes, { replace = false } = {}) {
    // Not the rendered address: two quick changes must both hold.
    const next = new URLSearchParams(location.search);
    for (const [name, values] of Object.entries(changes)) {
      next.delete(name);
      for (const value of [values ?? []].flat()) if (value) next.append(name, value);
    }
    void navigate({ search: next.toString(), hash }, { replace, preventScrollReset: true });
  }

  return [new URLSearchParams(search), change] as const;
}

/** The value if it is one of the choices. An address can hold anything. */
export const oneOf = <Choice extends string>(choices: Record<Choice, unknown>, value: string | null) =>
  value !== null && Object.hasOwn(choices, value) ? (value as Choice) : undefined;
