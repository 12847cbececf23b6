-- A workspace without a row has the defaults.
create table link_policies (
    workspace_id             uuid primary key,
    idle_days                integer not null, -- 0 is never
    purge_expired_after_days integer,
    purge_deleted_after_days integer
);
