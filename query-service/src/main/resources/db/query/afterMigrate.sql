-- What the other services' roles may use of this schema. It applies where infra/postgres/roles.sql made the roles.
do $$
begin
    if current_user = 'hopcount_query' then
        perform pg_advisory_xact_lock(hashtext('hopcount.grants'));
        grant usage on schema query to hopcount_command, hopcount_analytics;
        grant select on limited_clicks_view to hopcount_command;
        grant select on journals_view to hopcount_analytics;
    end if;
end $$;
