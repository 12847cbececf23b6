-- The analysts' role: it reads the views of the schema "reporting", and nothing else. Run at every start.
DO $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'analyst') THEN
        CREATE ROLE analyst;
    END IF;
END
$$;
ALTER ROLE analyst LOGIN PASSWORD '{password}' CONNECTION LIMIT 20;
ALTER ROLE analyst SET search_path = reporting;
-- A forgotten transaction would hold back vacuum.
ALTER ROLE analyst SET idle_in_transaction_session_timeout = '5min';

-- What Postgres lets every role do: open any database, and write temporary tables, large objects and WAL messages.
REVOKE ALL ON DATABASE hopcount, postgres, template1 FROM PUBLIC;
REVOKE ALL ON FUNCTION lo_creat, lo_create, lo_from_bytea,
    pg_logical_emit_message(boolean, text, text, boolean),
    pg_logical_emit_message(boolean, text, bytea, boolean) FROM PUBLIC;
GRANT CONNECT ON DATABASE hopcount TO analyst;

DO $$
DECLARE
    view_name name;
BEGIN
    FOR view_name IN SELECT viewname FROM pg_views WHERE schemaname = 'reporting' LOOP
        GRANT USAGE ON SCHEMA reporting TO analyst;
        EXECUTE format('GRANT SELECT ON reporting.%I TO analyst', view_name);
    END LOOP;
END
$$;
