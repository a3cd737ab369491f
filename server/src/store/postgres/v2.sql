-- Format 2. A released migration is never edited: add the next one.
-- Nodes of format 1 that are still running call these functions too.

-- False at the first condition that changes no row. Each statement reads its parameters from $1.
CREATE FUNCTION run_statements(statements jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    s jsonb;
    changed bigint;
BEGIN
    FOR s IN SELECT jsonb_array_elements(statements) LOOP
        EXECUTE s->>'text' USING s->'params';
        GET DIAGNOSTICS changed = ROW_COUNT;
        IF changed = 0 AND (s->>'is_condition')::boolean THEN
            RETURN false;
        END IF;
    END LOOP;
    RETURN true;
END $$;

-- For each batch in order: null if it was written, 'TCONF' for a conflict, or else its SQLSTATE.
-- The one lock runs all nodes' batches in turn, as SQLite does, so that they cannot deadlock.
CREATE FUNCTION commit_batches(batches jsonb) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
    batch jsonb;
    outcomes text[] := '{}';
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('tauler batches', 0));
    FOR batch IN SELECT jsonb_array_elements(batches) LOOP
        BEGIN
            IF NOT run_statements(batch->'statements') THEN
                RAISE SQLSTATE 'TCONF';
            END IF;
            outcomes := array_append(outcomes, NULL);
        EXCEPTION WHEN OTHERS THEN
            outcomes := array_append(outcomes, SQLSTATE);
        END;
    END LOOP;
    RETURN outcomes;
END $$;

-- For each write in order: null for a conflict, a new room's number, or else 0.
--
-- Every transaction takes its locks in one order, so that none waits for another in a circle:
-- keys and origins by their hash, then nodes (for new rooms), then heads by room.
CREATE OR REPLACE FUNCTION commit_group(writes jsonb) RETURNS bigint[] LANGUAGE plpgsql AS $$
DECLARE
    w jsonb;
    place bigint;
    lock_key bigint;
    room_number bigint;
    outcome bigint;
    outcomes bigint[] := array_fill(NULL::bigint, ARRAY[jsonb_array_length(writes)]);
BEGIN
    FOR lock_key IN
        SELECT DISTINCT hash FROM jsonb_array_elements(writes) AS each_write, LATERAL (VALUES
            (hashtextextended((each_write->'receipt'->>'player') || (each_write->'receipt'->>'key'), 1)),
            (hashtextextended(each_write->'origin'->>'name', 2))
        ) AS locks (hash) WHERE hash IS NOT NULL ORDER BY hash
    LOOP
        PERFORM pg_advisory_xact_lock(lock_key);
    END LOOP;
    FOR w, place, room_number IN
        SELECT value, ordinality, (value->>'room')::bigint FROM jsonb_array_elements(writes) WITH ORDINALITY
        ORDER BY 3 NULLS FIRST, 2
    LOOP
        outcome := NULL;
        CASE w->>'write'
        WHEN 'append' THEN
            outcome := CASE WHEN add_entry(w) THEN 0 END;
            IF outcome = 0 AND w ? 'also' THEN
                PERFORM run_statements(w->'also');
            ELSIF outcome = 0 AND w->'listing'->>'status' = 'finished' THEN
                INSERT INTO results_owed VALUES (room_number);
            END IF;
        WHEN 'room' THEN
            outcome := make_room(w);
        WHEN 'player' THEN
            INSERT INTO players VALUES (w->>'id', w->>'name', w->>'token_hash')
            ON CONFLICT (id) DO UPDATE SET name = excluded.name RETURNING 0 INTO outcome;
        WHEN 'receipt' THEN
            IF may_spend(w->'receipt') THEN
                PERFORM keep_seats_and_receipt(NULL, w);
                outcome := 0;
            END IF;
        WHEN 'postpone' THEN
            UPDATE heads SET wake_at = (w->>'wake_at')::bigint
            WHERE room = room_number AND seq = (w->>'seq')::bigint RETURNING 0 INTO outcome;
        WHEN 'expire' THEN
            DELETE FROM heads
            WHERE room = room_number AND seq = (w->>'seq')::bigint AND wake_at <= (w->>'now')::bigint
            RETURNING 0 INTO outcome;
            IF FOUND THEN
                DELETE FROM results_owed WHERE room = room_number;
                DELETE FROM result_seats WHERE room = room_number;
                DELETE FROM results WHERE room = room_number;
                DELETE FROM entries WHERE room = room_number;
                DELETE FROM rooms WHERE number = room_number;
            END IF;
        END CASE;
        outcomes[place] := outcome;
    END LOOP;
    RETURN outcomes;
END $$;

-- Frees a node's rooms, and sets their clocks back by the time that they went unserved.
CREATE OR REPLACE FUNCTION retire_node(node text, unserved_ms bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM nodes WHERE id = node FOR UPDATE;
    PERFORM FROM heads WHERE owner = node ORDER BY room FOR NO KEY UPDATE;
    UPDATE heads
    SET owner = NULL, epoch = epoch + 1, paused_ms = paused_ms + unserved_ms, wake_at = wake_at + unserved_ms
    WHERE owner = node;
    DELETE FROM nodes WHERE id = node;
END $$;
