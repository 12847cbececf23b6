create table webhooks (
    id               uuid primary key     default gen_random_uuid(),
    workspace_id     uuid        not null references workspaces,
    url              text        not null,
    description      text,
    events           text[]      not null,
    batch_size       integer     not null,
    enabled          boolean     not null,
    disabled_reason  text,
    secret           text        not null, -- not hashed, since it signs
    old_secret       text,
    old_secret_until timestamptz,
    created_at       timestamptz not null default now(),
    failures         integer     not null default 0, -- in a row
    failing_since    timestamptz,
    last_success_at  timestamptz,
    next_attempt_at  timestamptz not null default now(),
    leased_until     timestamptz not null default now() -- one node at a time sends to a receiver
);
create index on webhooks (workspace_id);

-- The topics that an enabled webhook needs. A topic without a row here is not read.
create table webhook_subscriptions (
    webhook_id uuid        not null references webhooks on delete cascade,
    topic      text        not null,
    since      timestamptz not null,
    primary key (webhook_id, topic)
);

-- An offset means nothing on another broker, so it is kept with the topic's id, and with a time to start again from.
create table webhook_cursors (
    webhook_id   uuid        not null,
    topic        text        not null,
    topic_id     text        not null,
    partition    integer     not null,
    next_offset  bigint      not null,
    read_through timestamptz not null,
    primary key (webhook_id, topic, partition),
    foreign key (webhook_id, topic) references webhook_subscriptions on delete cascade
) with (fillfactor = 50);

-- A webhook's short queue, and then its log.
create table webhook_messages (
    webhook_id      uuid        not null references webhooks on delete cascade,
    id              uuid        not null,
    seq             bigint generated always as identity,
    type            text        not null,
    link_id         uuid,
    events          integer     not null,
    status          text        not null default 'pending' check (status in ('pending', 'delivered', 'failed')),
    attempts        integer     not null default 0,
    created_at      timestamptz not null default now(),
    next_attempt_at timestamptz not null default now(),
    last_attempt_at timestamptz,
    response_status integer,
    response        text,
    duration_millis integer,
    body            text        not null,
    primary key (webhook_id, id)
);
create index webhook_queue on webhook_messages (webhook_id, next_attempt_at, seq) where status = 'pending';
create index on webhook_messages (link_id) where link_id is not null;
