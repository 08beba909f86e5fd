-- One dialect serves SQLite and PostgreSQL. SQLite keeps blobs as they are in a column of any type.

-- One row. Writers update it first, so ids rise in the order that they commit, on any number of servers.
CREATE TABLE ledger (
    last_id BIGINT NOT NULL,
    -- Raised by moderation, to make every server read the scores again.
    generation BIGINT NOT NULL
);
INSERT INTO ledger VALUES (0, 0);

CREATE TABLE scores (
    id BIGINT PRIMARY KEY,
    board TEXT NOT NULL,
    season BIGINT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    -- Seconds since 1970.
    at BIGINT NOT NULL,
    -- A hash of the player's key and name.
    owner BIGINT NOT NULL,
    -- What makes a run count once: its seed, or for a daily challenge a hash of its seed and inputs.
    claim BIGINT NOT NULL UNIQUE,
    -- A hash of the replay, to tell a repeat from another run on the same seed.
    run BIGINT NOT NULL,
    hidden BIGINT NOT NULL
);

CREATE TABLE replays (
    id BIGINT PRIMARY KEY,
    file BYTEA NOT NULL
);

CREATE TABLE challenges (
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    seed BIGINT NOT NULL UNIQUE,
    PRIMARY KEY (game, day)
);

CREATE TABLE blocked_names (
    name TEXT PRIMARY KEY
);
