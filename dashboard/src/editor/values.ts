import type { Link, Schemas } from '@/api/client';
import { instantOf, localTime, numberOf } from '@/ui/format';

type Fields = Schemas['LinkFields'];

const text = (value: string | number | null | undefined) => String(value ?? '');
const time = (value: string | null | undefined) => (value ? localTime(value) : '');
const orNull = (value: string) => value.trim() || null;

export const ruleValues = (rule: Partial<Schemas['Rule']> = {}) => ({
  name: text(rule.name),
  url: text(rule.url),
  devices: rule.devices ?? [],
  os: rule.os ?? [],
  countries: rule.countries ?? [],
  languages: rule.languages ?? [],
  from: time(rule.from),
  until: time(rule.until),
});

/** A link as the form holds it. Names are the API's, so that a refusal finds its field. */
export const valuesOf = (link: Partial<Link>) => ({
  url: text(link.url),
  domain: text(link.domain),
  code: text(link.code),
  title: text(link.title),
  tags: link.tags ?? [],
  notes: text(link.notes),
  utm: {
    source: text(link.utm?.source),
    medium: text(link.utm?.medium),
    campaign: text(link.utm?.campaign),
    term: text(link.utm?.term),
    content: text(link.utm?.content),
  },
  startsAt: time(link.startsAt),
  expiresAt: time(link.expiresAt),
  maxClicks: text(link.maxClicks),
  idleDays: text(link.idleDays),
  fallbackUrl: text(link.fallbackUrl),
  password: '',
  removePassword: false,
  rules: (link.rules ?? []).map(ruleValues),
  variants: (link.variants ?? []).map(({ name, url, weight }) => ({ name, url, weight: text(weight) })),
  forwardQuery: link.forwardQuery ?? true,
  redirectStatus: text(link.redirectStatus ?? 302),
});

export type Values = ReturnType<typeof valuesOf>;

const fieldsOf = (values: Values): Fields => ({
  url: values.url,
  domain: orNull(values.domain),
  code: orNull(values.code),
  title: orNull(values.title),
  tags: values.tags,
  notes: orNull(values.notes),
  startsAt: instantOf(values.startsAt),
  expiresAt: instantOf(values.expiresAt),
  maxClicks: numberOf(values.maxClicks),
  idleDays: numberOf(values.idleDays),
  fallbackUrl: orNull(values.fallbackUrl),
  password: values.removePassword ? null : values.password || undefined,
  rules: values.rules.map((rule) => ({
    ...rule,
    name: orNull(rule.name),
    from: instantOf(rule.from),
    until: instantOf(rule.until),
  })),
  variants: values.variants.map(({ name, url, weight }) => ({ name: orNull(name), url, weight: numberOf(weight) })),
  forwardQuery: values.forwardQuery,
  redirectStatus: Number(values.redirectStatus),
});

function differences<T extends object>(before: T, after: T) {
  const changed = (Object.keys(after) as (keyof T)[]).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]),
  );
  return Object.fromEntries(changed.map((name) => [name, after[name]])) as Partial<T>;
}

/** A merge patch of only what was changed, so that saving leaves every other field exactly as it is. */
export function patchBetween(before: Values, after: Values): Fields {
  const patch = differences(fieldsOf(before), fieldsOf(after));
  const utm = Object.entries(differences(before.utm, after.utm)).map(([name, value]) => [name, orNull(value)] as const);
  return utm.length ? { ...patch, utm: Object.fromEntries(utm) } : patch;
}
