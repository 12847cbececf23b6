-- For the metric of the outbox's age.
alter table outbox add queued_at timestamptz not null default now();
