-- Format 2. A released migration is never edited: add the next one.

-- Where every 64th entry of a room is, so that a read need not walk back from the room's last.
CREATE TABLE log_marks (
    room  INTEGER NOT NULL,
    seq   INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

INSERT INTO log_marks SELECT room, seq, number FROM entries WHERE seq % 64 = 0;
