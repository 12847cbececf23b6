-- Hopcount's roles and schemas. Run this once, as a superuser, in a new database and before any service starts.
-- No role has a password yet: give one to each that you use, with \password or ALTER ROLE.
--
-- Each service owns one schema and can create nothing outside it. At its start it lets the other roles read the views
-- that they need: see afterMigrate.sql beside its migrations.
create role hopcount_command login;
create role hopcount_query login;
create role hopcount_analytics login;

-- For backup, restore and rebuild.
create role hopcount_operator login in role hopcount_command, hopcount_query, hopcount_analytics;

-- Reads the views of the schema "reporting". A forgotten transaction would hold back vacuum.
create role hopcount_analyst login connection limit 20;
alter role hopcount_analyst set search_path = reporting;
alter role hopcount_analyst set idle_in_transaction_session_timeout = '5min';

create schema command authorization hopcount_command;
create schema query authorization hopcount_query;
create schema analytics authorization hopcount_analytics;
create schema reporting authorization hopcount_analytics;
create extension pg_trgm schema public;

do $$
begin
    execute format('revoke all on database %I from public', current_database());
    execute format('grant connect on database %I
                    to hopcount_command, hopcount_query, hopcount_analytics, hopcount_analyst', current_database());
end $$;
