-- Letters, auctions, guilds and the like. A feature owns each kind, and the form of its `json`.
create table characters.records (
  realm_id integer not null,
  kind text not null,
  id bigint not null,
  version integer not null,
  json text not null,
  primary key (realm_id, kind, id)
);
