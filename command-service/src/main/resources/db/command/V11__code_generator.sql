-- The key of the permutation that turns counter values into codes.
create table code_secret (
    only_row boolean primary key default true check (only_row),
    secret   bytea not null
);
insert into code_secret (secret) values (sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())));

-- The last counter value that was leased. A sequence, so that a rollback does not give a lease back.
create sequence code_counter;

-- The counter never stays behind this: 100 values a second, which seven Base58 characters last for 700 years.
create function code_counter_floor() returns bigint
    return 100 * extract(epoch from clock_timestamp() - timestamptz '2026-01-01 00:00Z')::bigint;

-- Call once after restoring a backup: bursts since that backup may have outrun the clock.
create function skip_codes_after_restore() returns bigint
    return setval('code_counter', greatest(nextval('code_counter'), code_counter_floor()) + 1000000000);
