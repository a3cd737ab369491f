-- Format 2, for both databases. A released migration is never edited: add the next one.

-- Written with the entry that ends a game.
CREATE TABLE results (
    room     bigint PRIMARY KEY,
    -- Milliseconds since 1970.
    finished bigint NOT NULL,
    reason   text NOT NULL
);

CREATE TABLE result_seats (
    room   bigint NOT NULL,
    seat   bigint NOT NULL,
    -- Null for a bot.
    player text,
    score  bigint NOT NULL,
    won    boolean NOT NULL,
    PRIMARY KEY (room, seat)
);

-- Games that a server of format 1 ended. Their results are still to be read from their logs.
CREATE TABLE results_owed (room bigint PRIMARY KEY);

INSERT INTO results_owed SELECT number FROM rooms WHERE status = 'finished';

CREATE INDEX rooms_waiting_by_origin ON rooms (origin, number)
WHERE status = 'waiting' AND origin IS NOT NULL;
