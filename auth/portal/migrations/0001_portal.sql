-- A login holds only while its account has this salt, so a new password ends it, wherever that is set.
create table realm.portal_logins (
  token_hash bytea primary key,
  account_id integer not null references realm.accounts on delete cascade,
  salt bytea not null,
  expires_at timestamptz not null
);
create index on realm.portal_logins (account_id);

create unlogged table realm.portal_tallies (
  key text primary key,
  count integer not null,
  ends_at timestamptz not null
);

-- At most one row, which overrides the setting of that name in every portal.
create table realm.portal_choices (
  is_only boolean primary key default true check (is_only),
  registration text not null
);

create table realm.invitations (
  code text primary key,
  note text not null,
  uses integer not null,
  used_by jsonb not null default '[]',
  is_revoked boolean not null default false,
  created_at timestamptz not null,
  expires_at timestamptz not null
);

-- Who plays, as a world last said. It counts only while that world, known by its fence, holds the realm's lease.
create unlogged table realm.presence (
  realm_id integer primary key,
  fence integer not null,
  since timestamptz not null,
  version integer not null,
  players jsonb not null
);

-- The portal reads no content, so each world leaves the names here.
create table realm.zone_names (
  realm_id integer primary key,
  names jsonb not null
);
