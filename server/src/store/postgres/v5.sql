-- Format 5. A released migration is never edited: add the next one.

-- The transaction that last wrote the head, so that a node can ask what has changed since a snapshot.
ALTER TABLE heads ADD COLUMN written_by xid8;
CREATE INDEX ON heads (written_by) WHERE written_by IS NOT NULL;

CREATE FUNCTION note_writer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.written_by := pg_current_xact_id();
    RETURN NEW;
END $$;

CREATE TRIGGER note_writer BEFORE INSERT OR UPDATE ON heads FOR EACH ROW EXECUTE FUNCTION note_writer();

-- A node of format 3 or 4 would take this format's players for absent, so it stops as earlier ones do.
ALTER FUNCTION renew_lease RENAME TO heartbeat;

CREATE FUNCTION renew_lease(node text, lease_ms bigint, longest_gap_ms bigint) RETURNS bigint LANGUAGE sql
RETURN beat(node, lease_ms, longest_gap_ms);
