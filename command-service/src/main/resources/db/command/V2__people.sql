-- No mail is sent, so an email is only the name that a person signs in with; nothing is granted for having one.
create table command.people (
    id             uuid primary key     default gen_random_uuid(),
    email          text        not null unique,
    name           text        not null,
    password_hash  text,
    oidc_issuer    text,
    oidc_subject   text,
    instance_admin boolean     not null default false,
    created_at     timestamptz not null default now(),
    unique (oidc_issuer, oidc_subject)
);

create table command.memberships (
    workspace_id uuid        not null references command.workspaces,
    person_id    uuid        not null references command.people on delete cascade,
    role         text        not null check (role in ('owner', 'editor', 'viewer')),
    joined_at    timestamptz not null default now(),
    primary key (workspace_id, person_id)
);
create index on command.memberships (person_id);

create table command.sessions (
    hash       text primary key,
    person_id  uuid        not null references command.people on delete cascade,
    expires_at timestamptz not null
);
create index on command.sessions (person_id);

-- One-time links. issued_by is the key or person that made one, and is null for the operator. The workspace of a reset
-- is the one whose owner made it, and is null if it was made for the instance.
create table command.tickets (
    id           uuid primary key default gen_random_uuid(),
    hash         text        not null unique,
    kind         text        not null check (kind in ('setup', 'invitation', 'reset')),
    workspace_id uuid references command.workspaces,
    email        text        not null,
    role         text,
    issued_by    uuid,
    expires_at   timestamptz not null
);

create view command.live_sessions as
select s.hash, s.person_id, p.email, p.instance_admin
from command.sessions s join command.people p on p.id = s.person_id
where s.expires_at > now();

create view command.identity_view as
select oidc_issuer as issuer, oidc_subject as subject, id as person_id, email, instance_admin from command.people;

create view command.membership_view as select workspace_id, person_id, role, joined_at from command.memberships;

-- A link is worth no more than its maker is now: it dies when they are demoted, removed or revoked. An owner's reset
-- also dies when its person gains anything outside that workspace.
create view command.lasting_rights as
select id as holder, workspace_id, 'admin' = any (scopes) as owner, instance_admin from command.live_keys
union all
select p.id, m.workspace_id, m.role = 'owner', p.instance_admin
from command.people p left join command.memberships m on m.person_id = p.id;

create view command.resettable_by_owner as
select p.email, m.workspace_id
from command.people p join command.memberships m on m.person_id = p.id
where not p.instance_admin and p.oidc_subject is null
  and not exists (select from command.memberships o where o.person_id = p.id and o.workspace_id <> m.workspace_id);

create view command.live_tickets as
select t.*
from command.tickets t
where t.expires_at > now()
  and (t.issued_by is null or exists (
      select from command.lasting_rights r
      where r.holder = t.issued_by and (r.instance_admin or (r.owner and r.workspace_id = t.workspace_id))))
  and (t.kind <> 'setup' or not exists (select from command.people where instance_admin))
  and (t.kind <> 'reset' or t.workspace_id is null or exists (
      select from command.resettable_by_owner r where r.email = t.email and r.workspace_id = t.workspace_id));
