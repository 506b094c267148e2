-- Snapshots, log lines and profiles are text: jsonb would reorder their keys, and refuses some characters.

CREATE TABLE channels (
    channel       text PRIMARY KEY,
    name          text NOT NULL,
    server        text,
    shard_key     bigint NOT NULL,
    revision      bigint NOT NULL,
    snapshot      text NOT NULL,
    due           timestamptz,
    claimed_until timestamptz,
    notice        text
);
CREATE INDEX ON channels (due);
CREATE INDEX ON channels (server);

CREATE TABLE log (
    channel  text REFERENCES channels ON DELETE CASCADE,
    game     text,
    revision bigint,
    line     text NOT NULL,
    PRIMARY KEY (channel, game, revision)
);

-- Archived games, and states for undo. Only the latter have a revision other than 0.
CREATE TABLE past (
    channel  text REFERENCES channels ON DELETE CASCADE,
    game     text,
    revision bigint,
    snapshot text NOT NULL,
    PRIMARY KEY (channel, game, revision)
);

CREATE TABLE named (
    player  text,
    channel text REFERENCES channels ON DELETE CASCADE,
    PRIMARY KEY (player, channel)
);
CREATE INDEX ON named (channel);

CREATE TABLE profiles (
    player  text PRIMARY KEY,
    profile text NOT NULL
);

-- A result is noted before its commit, so its channel may have no row yet.
CREATE TABLE unposted (
    channel  text,
    game     text,
    revision bigint,
    PRIMARY KEY (channel, game, revision)
);

CREATE TABLE departures (
    server  text PRIMARY KEY,
    left_at timestamptz NOT NULL
);
