create table idempotency_keys (
    workspace_id uuid not null,
    key          text not null,
    fingerprint  bytea not null,
    created_at   timestamptz not null default now(),
    status       integer,
    body         text,   -- null once a link that it showed has been purged
    link_ids     uuid[],
    primary key (workspace_id, key)
);
create index idempotency_keys_by_age on idempotency_keys (created_at);
