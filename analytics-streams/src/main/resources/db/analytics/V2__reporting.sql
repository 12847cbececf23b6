-- The views for analysts and BI tools, described in docs/analytics.md. Columns may be added, but never changed or removed.
-- "if not exists" would still need the right to create schemas, which a cluster's role lacks.
do $$
begin
    if to_regnamespace('reporting') is null then
        create schema reporting;
    end if;
end $$;

create view reporting.clicks as
    select to_timestamp(c.quarter * 900::bigint) as quarter_hour, d.workspace_id, c.link_id,
           d.country, d.city, d.device, d.browser, d.os, d.referrer, d.channel, d.language,
           d.utm_source, d.utm_medium, d.utm_campaign, d.trigger, d.variant,
           c.clicks, c.visitors, c.bots
    from cells c join combinations d on d.id = c.combination;
comment on view reporting.clicks is 'Counts for each link, quarter hour and combination of dimensions';

create view reporting.link_quarter_hours as
    select to_timestamp(q.quarter * 900::bigint) as quarter_hour, t.workspace_id, t.link_id, q.clicks, q.visitors, q.bots
    from quarter_totals q join link_totals t on t.link_id = q.scope;
comment on view reporting.link_quarter_hours is 'Counts for each link and quarter hour';

create view reporting.dimension_days as
    select date '1970-01-01' + day as utc_day, workspace_id, dimension, value, clicks, visitors, bots from value_days;
comment on view reporting.dimension_days is 'Counts for each workspace, UTC day and value of one dimension';

create view reporting.link_totals as
    select link_id, workspace_id, clicks, visitors, bots, last_click_at from link_totals;
comment on view reporting.link_totals is 'Lifetime counts for each link that has been visited';

create view reporting.counting as select counted_through from counting;
comment on view reporting.counting is 'Every redirect answered before this time is counted';

-- The command service may migrate after this one, and PL/pgSQL looks a name up only when it runs.
create function link_rows()
    returns table (link_id uuid, workspace_id uuid, domain text, code text, url text, title text, tags text[],
                   created_at timestamptz, deleted boolean)
    language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
begin
    return query select l.id, l.workspace_id, l.domain::text, l.code::text, l.url::text, l.title::text, l.tags::text[],
                        l.created_at, l.deleted
                 from command.link_view l;
end $$;

create view reporting.links as select * from link_rows();
comment on view reporting.links is 'Each link as it is now';
