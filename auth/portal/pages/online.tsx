/** @jsxImportSource hono/jsx */
import type { Child } from "hono/jsx";
import { counted } from "../../../lib/words.ts";
import { NO_ACCOUNT } from "../../realms/store.ts";
import { Choice } from "../parts/form.tsx";
import { Empty, offsetOf, PAGE_SIZE, Pager, SearchField, searchOf } from "../parts/lists.tsx";
import type { Page, Visit } from "../route.ts";
import { type Present, readPresence } from "../store/presence.ts";
import { className, raceName, sideOf } from "../words.ts";

export async function online({ sql, realms, url }: Visit): Promise<Page> {
  const title = "Who is online", presence = await readPresence(sql);
  const running = (await realms.list(NO_ACCOUNT)).filter(({ isOnline }) => isOnline);
  const realm = running.find(({ id }) => String(id) === url.searchParams.get("realm")) ?? running.at(0);
  if (!realm) return { title, body: <Empty title="No realm is running">Look again soon.</Empty> };
  const all = presence.get(realm.id)?.players ?? [],
    search = searchOf(url).toLowerCase(),
    offset = offsetOf(url);
  const found = all.filter((player) => wordsFor(player).includes(search))
    .sort((a, b) => b.level - a.level || a.name.localeCompare(b.name));
  const shown = found.slice(offset, offset + PAGE_SIZE);
  const options = Object.fromEntries(running.map(({ id, name }) => [id, name]));
  const body = (
    <>
      <form class="card filters" role="search">
        {running.length > 1 && (
          <Choice name="realm" label="Realm" options={options} chosen={String(realm.id)} />
        )}
        <SearchField url={url} label="Name, race, class, guild or zone" />
        <button type="submit" class="button">Search</button>
      </form>
      {shown.length > 0
        ? <Players players={shown} />
        : <Empty title={all.length > 0 ? "Nobody matches that" : "Nobody is playing just now"} />}
      <Pager url={url} hasMore={found.length > offset + PAGE_SIZE} />
    </>
  );
  return { title, lead: `${counted(all.length, "player")} on ${realm.name}`, body };
}

function wordsFor({ name, race, class: classId, guild, zone }: Present): string {
  return [name, raceName(race), className(classId), guild, zone].join(" ").toLowerCase();
}

function Players({ players }: { players: readonly Present[] }): Child {
  return (
    <div class="card flush">
      <table>
        <thead>
          <tr>
            <th scope="col" class="level">Level</th>
            <th scope="col">Name</th>
            <th scope="col">Race and class</th>
            <th scope="col">Zone</th>
          </tr>
        </thead>
        <tbody>
          {players.map(({ id, name, level, race, class: classId, guild, zone }) => (
            <tr key={id}>
              <td class="level">
                <span class={`medal ${sideOf(race)}`}>{level}</span>
              </td>
              <th scope="row">{name} {guild && <small>‹{guild}›</small>}</th>
              <td>{raceName(race)} {className(classId)}</td>
              <td>{zone}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
