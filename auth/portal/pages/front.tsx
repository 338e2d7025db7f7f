/** @jsxImportSource hono/jsx */
import type { Child } from "hono/jsx";
import { counted } from "../../../lib/words.ts";
import { RealmType } from "../../protocol/messages.ts";
import { NO_ACCOUNT, type RealmStatus } from "../../realms/store.ts";
import { Empty, Facts } from "../parts/lists.tsx";
import type { Page, Visit } from "../route.ts";
import { type Presence, readPresence } from "../store/presence.ts";
import { sideOf, span } from "../words.ts";
import { registrationOf } from "./register.tsx";

const TYPE_NAMES: Readonly<Record<number, string>> = {
  [RealmType.pvp]: "Player against player",
  [RealmType.rp]: "Role-playing",
  [RealmType.rppvp]: "Role-playing, with PvP",
};

export async function front(visit: Visit): Promise<Page> {
  const { sql, settings, account, clock } = visit;
  const realms = await visit.realms.list(NO_ACCOUNT), presence = await readPresence(sql);
  const playing = presence.values().reduce((sum, { players }) => sum + players.length, 0);
  const mayJoin = await registrationOf(visit) !== "closed";
  const [path, label] = account
    ? ["/characters", "Your characters"]
    : mayJoin
    ? ["/register", "Make an account"]
    : ["/login", "Log in"];
  const lead = (
    <>
      <p>
        The old world, as it was in 1.12.
        <br />
        {playing > 0
          ? `${counted(playing, "adventurer")} ${playing === 1 ? "is" : "are"} out there now.`
          : "The road is all yours."}
      </p>
      <p class="actions">
        <a class="button" href={path}>{label}</a>
        <a class="button quiet" href="/connect">How to connect</a>
      </p>
    </>
  );
  const body = realms.length === 0
    ? <Empty title="No realm has opened yet">Look again soon.</Empty>
    : (
      <ul class="realms" aria-label="Realms">
        {realms.toSorted((a, b) => Number(b.isOnline) - Number(a.isOnline)).map((realm) => (
          <RealmCard key={realm.id} realm={realm} presence={presence.get(realm.id)} now={clock.unixMs()} />
        ))}
      </ul>
    );
  return { title: settings.title, lead, body, shape: "front" };
}

function RealmCard(
  { realm, presence, now }: { realm: RealmStatus; presence?: Presence; now: number },
): Child {
  const { id, name, isOnline, type } = realm, players = presence?.players ?? [];
  const horde = players.filter(({ race }) => sideOf(race) === "Horde").length,
    alliance = players.length - horde;
  return (
    <li class="card">
      <div class="heading">
        <h2>{name}</h2>
        <span class={`tag ${isOnline ? "online" : ""}`}>{isOnline ? "online" : "offline"}</span>
      </div>
      <Facts
        facts={[
          ["Playing", isOnline ? players.length.toLocaleString("en") : "–"],
          ["Rules", TYPE_NAMES[type] ?? "Normal"],
          ["Up for", presence ? span((now - presence.since) / 1000) : "–"],
        ]}
      />
      {players.length > 0 && (
        <>
          <svg
            class="sides"
            viewBox={`0 0 ${players.length} 1`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <rect class="Alliance" width={alliance} height="1" />
            <rect class="Horde" x={alliance} width={horde} height="1" />
          </svg>
          <p class="ends">
            <span>{alliance} Alliance</span>
            <a href={`/online?realm=${id}`}>See who is online</a>
            <span>{horde} Horde</span>
          </p>
        </>
      )}
    </li>
  );
}
