-- How far each query node has shipped its click journal. A node that stops with nothing left to ship removes its row.
create table journals (
    id              uuid primary key,
    shipped_through timestamptz not null, -- every click answered before this is committed to Kafka
    reported_at     timestamptz not null
);

-- Redirects that were answered while a journal was full, by the quarter hour in which they were reported.
create table dropped_clicks (
    quarter timestamptz primary key,
    dropped bigint not null
);

-- Unlogged, so that a salt reaches neither the WAL nor a replica nor a backup.
create unlogged table visitor_salts (
    day  date primary key,
    salt bytea not null
);
