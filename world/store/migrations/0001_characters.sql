create schema if not exists characters;

-- One row a realm, never deleted. Every write checks `fence`, which rises whenever the lease is taken.
create table characters.leases (
  realm_id integer primary key,
  holder_id text not null,
  fence integer not null,
  expires_at timestamptz not null,
  online_count integer not null default 0,
  last_character_id integer not null default 0
);

create table characters.characters (
  realm_id integer not null,
  id integer not null,
  account_id integer not null,
  name text not null,
  name_key text not null,
  race smallint not null,
  class smallint not null,
  gender smallint not null,
  appearance jsonb not null,
  created_at timestamptz not null default now(),
  deleted_at timestamptz,
  primary key (realm_id, id)
);
create unique index on characters.characters (realm_id, name_key) where deleted_at is null;
create index on characters.characters (account_id, realm_id) where deleted_at is null;

-- `json` is text, so that it comes back byte for byte. Pages keep room for the next version of a row.
create table characters.parts (
  realm_id integer not null,
  character_id integer not null,
  name text not null,
  version integer not null,
  json text not null,
  primary key (realm_id, character_id, name),
  foreign key (realm_id, character_id) references characters.characters on delete cascade
) with (fillfactor = 70);

create table characters.counters (
  realm_id integer not null,
  name text not null,
  value bigint not null,
  primary key (realm_id, name)
);
