/** @jsxImportSource hono/jsx */
import type { Child } from "hono/jsx";
import { Empty, Facts } from "../parts/lists.tsx";
import type { MemberVisit, Page } from "../route.ts";
import { charactersOf, type OwnCharacter } from "../store/characters.ts";
import { readPresence } from "../store/presence.ts";
import { className, raceName, sideOf, span } from "../words.ts";

const COINS = [["gold", 10_000, Infinity], ["silver", 100, 100], ["copper", 1, 100]] as const;

export async function characters({ sql, account }: MemberVisit): Promise<Page> {
  const all = await charactersOf(sql, account.id), presence = await readPresence(sql);
  const body = all.length === 0
    ? (
      <Empty title="You have no characters yet">
        <a href="/connect">Connect with the game</a> and make your first.
      </Empty>
    )
    : (
      <ul class="characters">
        {all.map((saved) => {
          const live = presence.get(saved.realmId)?.players.find(({ id }) => id === saved.id);
          return (
            <CharacterCard key={saved.id} character={{ ...saved, ...live }} isOnline={live !== undefined} />
          );
        })}
      </ul>
    );
  return { title: "Your characters", lead: `Of the account ${account.name}.`, body };
}

function CharacterCard({ character, isOnline }: { character: OwnCharacter; isOnline: boolean }): Child {
  const { name, level, race, class: classId, realm, zone, guild, money, playedSeconds } = character;
  return (
    <li class="card">
      <div class="heading">
        <span class={`medal ${sideOf(race)}`} aria-hidden="true">{level}</span>
        <div>
          <h2>{name}</h2>
          <p>Level {level} {raceName(race)} {className(classId)}</p>
        </div>
        {isOnline && <span class="tag online">online</span>}
      </div>
      <Facts
        facts={[
          ["Realm", realm],
          ["Zone", zone || "–"],
          ["Guild", guild || "–"],
          ["Played", span(playedSeconds)],
          ["Money", <Money key="money" copper={money} />],
        ]}
      />
    </li>
  );
}

function Money({ copper }: { copper: number }): Child {
  return COINS.filter(([, worth]) => copper >= worth || worth === 1).map(([metal, worth, most]) => (
    <span key={metal} class={`coin ${metal}`}>
      {(Math.floor(copper / worth) % most).toLocaleString("en")}
      <span class="unseen">{` ${metal} `}</span>
    </span>
  ));
}
