create table command.workspaces (
    id         uuid primary key     default gen_random_uuid(),
    name       text        not null,
    -- The workspace of the bootstrap key and the first account.
    is_first   boolean     not null default false,
    created_at timestamptz not null default now()
);
create unique index one_first_workspace on command.workspaces (is_first) where is_first;
insert into command.workspaces (name, is_first) values ('Default', true);

-- A revoked key keeps its row, so that a bootstrap key that is still configured does not come back at the next start.
create table command.api_keys (
    id             uuid primary key     default gen_random_uuid(),
    workspace_id   uuid        not null references command.workspaces,
    name           text        not null,
    hash           text        not null unique,
    hint           text        not null,
    scopes         text[]      not null,
    instance_admin boolean     not null,
    bootstrap      boolean     not null default false,
    created_by     text        not null,
    created_at     timestamptz not null default now(),
    expires_at     timestamptz,
    last_used_at   timestamptz,
    revoked_at     timestamptz
);
create index on command.api_keys (workspace_id);

-- Every service checks keys here, and may update last_used_at.
create view command.live_keys as
select id, hash, workspace_id, name, scopes, instance_admin, expires_at, last_used_at
from command.api_keys
where revoked_at is null and (expires_at is null or expires_at > now());
