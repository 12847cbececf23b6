-- What the other services' roles may use of this schema. It applies where infra/postgres/roles.sql made the roles.
do $$
begin
    if current_user = 'hopcount_command' then
        -- Postgres fails one of two grants that run at once.
        perform pg_advisory_xact_lock(hashtext('hopcount.grants'));
        grant usage on schema command to hopcount_query, hopcount_analytics;
        grant select on code_view, domain_view, link_view, link_history_view, link_tag_view, tag_view,
            live_keys, live_sessions, live_shares, identity_view, membership_view to hopcount_query;
        grant update (last_used_at) on live_keys to hopcount_query;
        grant select (id, workspace_id, domain, code, url, title, tags, created_at, deleted) on link_view
            to hopcount_analytics;
    end if;
end $$;
