-- An empty store of version 1, as sqlite3's .dump writes it.
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    used INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE events (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    author BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    id BLOB NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    json TEXT NOT NULL,
    UNIQUE (room, author)
) STRICT;
CREATE TABLE books (
    id BLOB NOT NULL PRIMARY KEY,
    used INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    cover TEXT NOT NULL
) STRICT;
CREATE TABLE entries (
    book BLOB NOT NULL REFERENCES books ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (book, round, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE shares (payer INTEGER PRIMARY KEY, bytes INTEGER NOT NULL) STRICT;
CREATE TABLE totals (
    salt BLOB NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 0,
    rooms INTEGER NOT NULL DEFAULT 0,
    events INTEGER NOT NULL DEFAULT 0,
    books INTEGER NOT NULL DEFAULT 0,
    entries INTEGER NOT NULL DEFAULT 0,
    probes INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO totals VALUES(X'2eb945683751d038e8f2eb09aba80431',0,0,0,0,0,1);
CREATE INDEX rooms_by_use ON rooms (used);
CREATE INDEX books_by_use ON books (used);
CREATE TRIGGER rooms_added AFTER INSERT ON rooms BEGIN
            UPDATE totals SET rooms = rooms + 1, bytes = bytes + new.bytes;
            INSERT INTO shares VALUES (new.payer, new.bytes)
                ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
        END;
CREATE TRIGGER rooms_deleted AFTER DELETE ON rooms BEGIN
            UPDATE totals SET rooms = rooms - 1, bytes = bytes - old.bytes;
            UPDATE shares SET bytes = bytes - old.bytes WHERE payer = old.payer;
            DELETE FROM shares WHERE payer = old.payer AND bytes = 0;
        END;
CREATE TRIGGER events_added AFTER INSERT ON events BEGIN
            UPDATE totals SET events = events + 1, bytes = bytes + new.bytes;
            INSERT INTO shares VALUES (new.payer, new.bytes)
                ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
        END;
CREATE TRIGGER events_deleted AFTER DELETE ON events BEGIN
            UPDATE totals SET events = events - 1, bytes = bytes - old.bytes;
            UPDATE shares SET bytes = bytes - old.bytes WHERE payer = old.payer;
            DELETE FROM shares WHERE payer = old.payer AND bytes = 0;
        END;
CREATE TRIGGER books_added AFTER INSERT ON books BEGIN
            UPDATE totals SET books = books + 1, bytes = bytes + new.bytes;
            INSERT INTO shares VALUES (new.payer, new.bytes)
                ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
        END;
CREATE TRIGGER books_deleted AFTER DELETE ON books BEGIN
            UPDATE totals SET books = books - 1, bytes = bytes - old.bytes;
            UPDATE shares SET bytes = bytes - old.bytes WHERE payer = old.payer;
            DELETE FROM shares WHERE payer = old.payer AND bytes = 0;
        END;
CREATE TRIGGER entries_added AFTER INSERT ON entries BEGIN
            UPDATE totals SET entries = entries + 1, bytes = bytes + new.bytes;
            INSERT INTO shares VALUES (new.payer, new.bytes)
                ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
        END;
CREATE TRIGGER entries_deleted AFTER DELETE ON entries BEGIN
            UPDATE totals SET entries = entries - 1, bytes = bytes - old.bytes;
            UPDATE shares SET bytes = bytes - old.bytes WHERE payer = old.payer;
            DELETE FROM shares WHERE payer = old.payer AND bytes = 0;
        END;
COMMIT;
