-- A realm's content never changes, so a character always wakes in the world that it was made in.
create table realm.contents (
  realm_id integer primary key check (realm_id between 1 and 255),
  content text not null,
  -- The realm that runs where `realm.id` names this one, and the other content is wanted.
  twin_id integer unique references realm.contents
);

insert into realm.contents (realm_id, content) select id, 'starter' from realm.realms;
