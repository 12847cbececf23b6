create table blocked_hosts (
    host       text primary key,
    reason     text,
    created_by text        not null,
    created_at timestamptz not null default now()
);

create table blocklist_version (version bigint not null);
insert into blocklist_version values (0);

-- Whoever changes the list holds this lock exclusively. So the version that a transaction gets here stays true until
-- it ends, and whatever it wrote under an older list is committed before the search for a new host begins.
create function hold_blocklist() returns bigint language plpgsql volatile as $$
begin
    perform pg_advisory_xact_lock_shared(hashtext('hopcount.blocklist'));
    return (select version from command.blocklist_version);
end $$;

-- What is left to do after a host was blocked or unblocked. A row without a link stands for the search for its links.
create table blocklist_work (
    id      bigint generated always as identity primary key,
    host    text not null,
    link_id uuid
);
create index on blocklist_work (host);
create index blocklist_searches on blocklist_work (id) where link_id is null;

-- The text index finds a link by host if it has one URL, with the host spelled out. This index holds the few others.
create index links_with_unusual_hosts on links (id) where unusual_hosts;

-- Domains keep their URLs while the host is blocked, and the view hides them.
create table stopped_domain_urls (url text not null);
create index on stopped_domain_urls using hash (url);

create or replace view domain_view as
select host, name, workspace_id, removed,
       case when root_url not in (select url from stopped_domain_urls) then root_url end as root_url,
       case when not_found_url not in (select url from stopped_domain_urls) then not_found_url end as not_found_url
from domains;

-- What administrators took down one by one, which unblocking a host must not bring back.
create table takedowns (
    link_id    uuid primary key,
    reason     text        not null,
    created_by text        not null,
    created_at timestamptz not null default now()
);
