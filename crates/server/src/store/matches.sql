-- A row's `bytes` are charged to its `payer` for as long as it stays. `used` is in seconds of Unix time.

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    used INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX rooms_by_use ON rooms (used);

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
CREATE INDEX books_by_use ON books (used);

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

-- It has one row.
CREATE TABLE totals (
    salt BLOB NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 0,
    rooms INTEGER NOT NULL DEFAULT 0,
    events INTEGER NOT NULL DEFAULT 0,
    books INTEGER NOT NULL DEFAULT 0,
    entries INTEGER NOT NULL DEFAULT 0,
    probes INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO totals (salt) VALUES (randomblob(16));
