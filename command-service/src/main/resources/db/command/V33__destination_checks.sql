-- A workspace without a row has no scheduled checks.
create table check_policies (
    workspace_id  uuid primary key references workspaces,
    enabled       boolean     not null,
    interval_days integer     not null,
    next_pass_at  timestamptz not null default now()
);

-- The latest result for a link. It counts only while the link still has the URL with this hash.
create table link_checks (
    link_id       uuid primary key,
    workspace_id  uuid        not null,
    url_hash      text        not null,
    state         text        not null,
    http_status   integer,
    detail        text        not null,
    title         text,
    checked_at    timestamptz not null,
    failing_since timestamptz
);
create index dead_links on link_checks (workspace_id) where state = 'dead';

-- Hosts take turns, so that one with many links is asked slowly and keeps no other waiting.
create table check_queue (
    link_id      uuid primary key,
    workspace_id uuid not null,
    host         text not null
);
create index on check_queue (host);

create table check_hosts (
    host    text primary key,
    free_at timestamptz not null default now()
);
create index on check_hosts (free_at);
