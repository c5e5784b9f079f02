-- One dialect serves SQLite and PostgreSQL: flags are 0 or 1, times are Unix milliseconds, days are YYYY-MM-DD.

-- +goose Up
CREATE TABLE games (
    id          TEXT PRIMARY KEY,
    channel_id  TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    owner_id    TEXT NOT NULL,    -- empty for a channel's game
    seat        INTEGER NOT NULL, -- see store.Seat
    day         TEXT NOT NULL,    -- empty unless a daily
    deal        TEXT NOT NULL,    -- games.Deal as JSON
    revision    BIGINT NOT NULL,
    played      INTEGER NOT NULL, -- moves in force; later ones in the log are undone
    made        INTEGER NOT NULL, -- moves ever made, undone ones included
    outcome     INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    par         INTEGER NOT NULL,
    par_proved  INTEGER NOT NULL,
    has_earlier INTEGER NOT NULL,
    started_at  BIGINT NOT NULL,
    updated_at  BIGINT NOT NULL
);
CREATE UNIQUE INDEX games_current ON games (channel_id, owner_id) WHERE seat = 1;
CREATE INDEX games_shelved ON games (channel_id, owner_id, updated_at) WHERE seat = 2;
CREATE INDEX games_offered ON games (started_at) WHERE seat = 0;
CREATE INDEX games_owned ON games (owner_id) WHERE owner_id <> '';

CREATE TABLE moves (
    game_id   TEXT NOT NULL,
    ply       INTEGER NOT NULL,   -- from 0
    move      TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    user_name TEXT NOT NULL,
    joined    INTEGER NOT NULL,   -- undone together with the move before it
    PRIMARY KEY (game_id, ply)
);
CREATE INDEX moves_by_user ON moves (user_id);

-- The next move of the shortest win found from a position. It always leads to a smaller "remaining".
CREATE TABLE steps (
    position_key TEXT PRIMARY KEY,
    move         TEXT NOT NULL,
    remaining    INTEGER NOT NULL,
    proved       INTEGER NOT NULL
);

CREATE TABLE solutions (
    id         TEXT PRIMARY KEY,
    start      TEXT NOT NULL,     -- games.Position as JSON
    moves      TEXT NOT NULL      -- comma-separated
);

CREATE TABLE jobs (
    id         TEXT PRIMARY KEY,
    guild_id   TEXT NOT NULL,
    payload    TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE dailies (
    game       TEXT NOT NULL,
    day        TEXT NOT NULL,
    deal       TEXT NOT NULL,
    par        INTEGER NOT NULL,
    par_proved INTEGER NOT NULL,
    PRIMARY KEY (game, day)
);

-- A player's one attempt at a daily. The columns from "outcome" on describe its first finish.
CREATE TABLE attempts (
    user_id     TEXT NOT NULL,
    game        TEXT NOT NULL,
    day         TEXT NOT NULL,
    game_id     TEXT NOT NULL,
    outcome     INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    score       BIGINT NOT NULL,
    points      INTEGER NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, game, day)
);

-- Players who have seen a daily's answer, and so can't be ranked on it.
CREATE TABLE spoiled (
    user_id TEXT NOT NULL,
    game    TEXT NOT NULL,
    day     TEXT NOT NULL,
    PRIMARY KEY (user_id, game, day)
);

CREATE TABLE results (
    server_id   TEXT NOT NULL,
    game        TEXT NOT NULL,
    day         TEXT NOT NULL,
    user_id     TEXT NOT NULL,
    score       BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, server_id, game, day)
);
CREATE INDEX results_ranked ON results (server_id, game, day, score, finished_at);

CREATE TABLE totals (
    server_id TEXT NOT NULL,
    game      TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    user_name TEXT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (user_id, server_id, game)
);
CREATE INDEX totals_ranked ON totals (server_id, game, points DESC, user_id);
