create table abuse_reports (
    id          uuid primary key     default gen_random_uuid(),
    seq         bigint generated always as identity,
    link_id     uuid        not null,
    category    text        not null,
    details     text,
    created_at  timestamptz not null default now(),
    status      text        not null default 'open' check (status in ('open', 'dismissed', 'upheld')),
    resolved_by text,
    resolved_at timestamptz
);
create index on abuse_reports (link_id);
