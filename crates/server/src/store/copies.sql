-- `bytes`, `payer` and `used` are as in matches.sql. An `id` is the SHA-256 of a copy's name.

-- `parts` and `length` count all that was added, even if a row has been lost.
CREATE TABLE copies (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id BLOB NOT NULL UNIQUE,
    used INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    parts INTEGER NOT NULL DEFAULT 0,
    length INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX copies_by_use ON copies (used);

-- `place` is the copy's number times 2^32, plus the part's own. So a copy's parts lie together, and
-- need no index.
CREATE TABLE parts (
    place INTEGER PRIMARY KEY,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    sealed BLOB NOT NULL
) STRICT;

-- Copies that are gone, whose parts are still to be erased, a few at a time.
CREATE TABLE discarded (number INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER copies_discarded AFTER DELETE ON copies BEGIN
    INSERT INTO discarded VALUES (old.number);
END;

CREATE TABLE tombstones (
    id BLOB PRIMARY KEY,
    used INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    is_replaced INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tombstones_by_use ON tombstones (used);

CREATE TABLE copy_shares (payer INTEGER PRIMARY KEY, bytes INTEGER NOT NULL) STRICT;

ALTER TABLE totals ADD copy_bytes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD copies INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD parts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD tombstones INTEGER NOT NULL DEFAULT 0;
