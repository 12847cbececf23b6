import type { Link } from '@/api/client';

/** Makes a change conditional on the version that the person has seen. */
export const atVersion = (link: Link, version = link.version) => ({
  path: { id: link.id },
  header: { 'If-Match': `"${version}"` },
});
