create table domains (
    host          text primary key, -- in ASCII; '' is the default domain
    name          text not null,    -- as people write it
    workspace_id  uuid,             -- null for the default domain, which every workspace uses
    removed       boolean not null default false,
    root_url      text,
    not_found_url text
);
insert into domains (host, name) values ('', '');

create view domain_view as select host, name, workspace_id, removed, root_url, not_found_url from domains;
