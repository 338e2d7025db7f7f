-- What has passed between characters. Names are kept as they were, so that a line outlasts those whom it names.
create table characters.trade_log (
  realm_id integer not null,
  id bigint not null,
  at timestamptz not null,
  kind text not null,
  from_id integer not null,
  from_name text not null,
  to_id integer not null,
  to_name text not null,
  item_id bigint,
  item_entry integer,
  item_name text,
  item_count integer,
  money integer not null,
  note text not null,
  primary key (realm_id, id)
);

create index on characters.trade_log (realm_id, at);
create index on characters.trade_log (realm_id, from_id);
create index on characters.trade_log (realm_id, to_id);
create index on characters.trade_log (realm_id, item_entry);
