-- What the other roles may use of these schemas. It applies where infra/postgres/roles.sql made the roles.
do $$
begin
    if current_user = 'hopcount_analytics' then
        perform pg_advisory_xact_lock(hashtext('hopcount.grants'));
        grant usage on schema analytics to hopcount_command, hopcount_query;
        grant select on link_totals_view, counting_view to hopcount_command, hopcount_query;
        grant select on combinations_view, cells_view, quarter_totals_view, value_days_view to hopcount_query;
        grant usage on schema reporting to hopcount_analyst;
        grant select on all tables in schema reporting to hopcount_analyst;
    end if;
end $$;
