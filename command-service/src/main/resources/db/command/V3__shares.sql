create table command.shares (
    id           uuid primary key     default gen_random_uuid(),
    workspace_id uuid        not null references command.workspaces,
    hash         text        not null unique,
    name         text        not null,
    link_id      uuid,
    tag          text,
    created_by   text        not null,
    created_at   timestamptz not null default now(),
    expires_at   timestamptz,
    check ((link_id is null) <> (tag is null))
);
create index on command.shares (workspace_id);

create view command.live_shares as
select id, hash, workspace_id, name, link_id, tag from command.shares where expires_at is null or expires_at > now();
