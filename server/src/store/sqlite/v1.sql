-- Format 1. A released migration is never edited: add the next one.

CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE
) STRICT, WITHOUT ROWID;

CREATE TABLE rooms (
    number  INTEGER PRIMARY KEY AUTOINCREMENT,
    id      TEXT NOT NULL UNIQUE,
    game    TEXT NOT NULL,
    private INTEGER NOT NULL,
    status  TEXT NOT NULL,
    creator TEXT NOT NULL,
    origin  TEXT,
    summary TEXT NOT NULL,
    terms   TEXT NOT NULL,
    charter TEXT NOT NULL
) STRICT;

-- One index for each filter of `list`; every index ends in `number`, the order of a page.
CREATE INDEX rooms_public ON rooms (private);
CREATE INDEX rooms_by_game ON rooms (private, game);
CREATE INDEX rooms_by_status ON rooms (private, status);
CREATE INDEX rooms_by_game_and_status ON rooms (private, game, status);
CREATE INDEX rooms_by_origin ON rooms (origin) WHERE origin IS NOT NULL;
CREATE INDEX rooms_unfinished ON rooms (creator) WHERE status <> 'finished';

-- What a move changes, in narrow rows so that the running rooms share a few pages.
CREATE TABLE heads (
    room       INTEGER PRIMARY KEY,
    seq        INTEGER NOT NULL,
    last_entry INTEGER,
    scores     TEXT NOT NULL,
    wake_at    INTEGER
) STRICT;

CREATE INDEX heads_by_waking ON heads (wake_at) WHERE wake_at IS NOT NULL;

-- Each entry points at the one before it in its room. An index by room would instead cost
-- every move a page of its own in each commit.
CREATE TABLE entries (
    number   INTEGER PRIMARY KEY,
    previous INTEGER,
    room     INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    entry    TEXT NOT NULL
) STRICT;

-- The seats of unfinished games.
CREATE TABLE seats (
    player TEXT NOT NULL,
    room   INTEGER NOT NULL,
    PRIMARY KEY (player, room)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_room ON seats (room);

CREATE TABLE receipts (
    player  TEXT NOT NULL,
    key     TEXT NOT NULL,
    request TEXT NOT NULL,
    reply   TEXT NOT NULL,
    PRIMARY KEY (player, key)
) STRICT, WITHOUT ROWID;

-- How long the server has been up, over all its runs.
CREATE TABLE service_clock (ms INTEGER NOT NULL) STRICT;

INSERT INTO service_clock VALUES (0);
