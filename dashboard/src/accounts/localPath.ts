/** Where to go after signing in. Anyone can write the address, so it never leads to another site. */
export function localPath(wanted: string | null, origin: string) {
  if (!wanted || !URL.canParse(wanted, origin)) return '/';
  const url = new URL(wanted, origin);
  return url.origin === origin ? url.pathname.replace(/^\/+/, '/') + url.search : '/';
}
