-- One row for each import of players.
create table characters.imports (
  realm_id integer not null,
  -- Of the dumps, so that a second run is known for one.
  fingerprint text not null,
  character_ids int4range not null,
  moved_at timestamptz not null default now(),
  primary key (realm_id, fingerprint)
);
