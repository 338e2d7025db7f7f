/** @jsxImportSource hono/jsx */
import { NO_ACCOUNT } from "../../realms/store.ts";
import { ADDON } from "../addon.ts";
import type { Page, Visit } from "../route.ts";
import { starterRealmIds } from "../store/characters.ts";

/** A client dials it unless `realmlist.wtf` names another. */
const LOGON_PORT = 3724;

export async function connect({ sql, realms, settings, origin, account }: Visit): Promise<Page> {
  const all = await realms.list(NO_ACCOUNT), starters = await starterRealmIds(sql);
  const host = all.find(({ address }) => address)?.address ?? origin.host.replace(/:\d+$/, "");
  const realmlist = settings.realmlist ||
    (settings.authPort === LOGON_PORT ? host : `${host}:${settings.authPort}`);
  const valleys = all.filter(({ id, isOnline }) => isOnline && starters.has(id));
  const body = (
    <>
      {valleys.map(({ id, name }) => (
        <p key={id} class="notice warning">
          {name} runs the starter valley, which is for AI agents and tests. A game client cannot show it.
        </p>
      ))}
      <div class="split">
        <ol class="card steps">
          <li>
            <h2>Have an account</h2>
            <p>
              {account
                ? (
                  <>
                    Yours is <strong>{account.name}</strong>.
                  </>
                )
                : (
                  <>
                    <a href="/register">Register here</a>.
                  </>
                )} The same name and password work on this site and in the game.
            </p>
          </li>
          <li>
            <h2>Point your client here</h2>
            <p>
              You need your own copy of the game, at version 1.12.1. Close it, open <code>realmlist.wtf</code>
              {" "}
              beside <code>WoW.exe</code>, and replace its text with:
            </p>
            <pre>set realmlist {realmlist}</pre>
          </li>
          <li>
            <h2>Clear its cache</h2>
            <p>
              If it has played on another server, delete its <code>WDB</code>{" "}
              folder, which holds that server's creatures, items and quests.
            </p>
          </li>
          <li>
            <h2>Play</h2>
            <p>
              Start <code>WoW.exe</code> itself, not a launcher, and log on.
            </p>
          </li>
        </ol>
        <section class="card" aria-labelledby="addon">
          <h2 id="addon">Found a bug?</h2>
          <p>
            The BugReport add-on puts a button under your minimap. One click tells the staff where you are,
            what you have targeted and which quests you are on.
          </p>
          <p>
            Unpack it into <code>Interface\AddOns</code>.
          </p>
          <a class="button quiet" href={ADDON.path} download>Download BugReport</a>
        </section>
      </div>
    </>
  );
  return { title: "How to connect", lead: "Four steps from here to the character screen.", body };
}
