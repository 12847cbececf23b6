create table imports (
    id           uuid primary key,
    workspace_id uuid not null,
    created_at   timestamptz not null default clock_timestamp(),
    stepped_at   timestamptz not null default '-infinity',
    finished_at  timestamptz,
    dry_run      boolean not null,
    plan         text not null, -- JSON: who asked, and how the rows are to be read
    layout       text not null, -- JSON: how the file was understood
    preview      text not null default '[]',
    total        integer not null,
    created      integer not null default 0,
    skipped      integer not null default 0,
    failed       integer not null default 0,
    warned       integer not null default 0,
    attempts     integer not null default 0, -- at the next chunk, that ended in an exception
    failure      text
);
create index imports_by_workspace on imports (workspace_id, created_at);
create index imports_running on imports (workspace_id, created_at) where finished_at is null;

-- Rows still to do, as gzipped JSON. One transaction takes a chunk, makes its links and leaves its results.
create table import_chunks (
    import_id uuid not null references imports on delete cascade,
    last_row  integer not null,
    rows      bytea not null,
    primary key (import_id, last_row)
);

create table import_results (
    import_id uuid not null references imports on delete cascade,
    last_row  integer not null,
    kinds     text[] not null, -- which filters find something here
    results   bytea not null,
    primary key (import_id, last_row)
);

-- A dry run makes no links, so it notes here what its earlier chunks would have taken. Both columns are hashes.
create table dry_run_claims (
    import_id uuid not null,
    claim     uuid not null,
    url       uuid not null,
    primary key (import_id, claim)
);
