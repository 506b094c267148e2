CREATE TABLE clubs (
    club   text PRIMARY KEY,
    record text NOT NULL
);

-- A game's end is noted before its commit, and the note goes once the result has been counted.
CREATE TABLE uncounted (
    channel  text REFERENCES channels ON DELETE CASCADE,
    game     text,
    revision bigint,
    PRIMARY KEY (channel, game, revision)
);
