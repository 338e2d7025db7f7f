/** @jsxImportSource hono/jsx */
import type { Child } from "hono/jsx";
import { FOREVER } from "../../accounts/store.ts";
import { formatTime } from "../../tickets/describe.ts";
import { ICON, STYLE, VALLEY } from "../assets.ts";
import { NOTICES, type Page, type Visit } from "../route.ts";
import { Form } from "./form.tsx";

type Link = readonly [path: string, label: string];

const PUBLIC: readonly Link[] = [["/", "Realms"], ["/online", "Who is online"], [
  "/connect",
  "How to connect",
]];
const OWN: readonly Link[] = [["/characters", "Characters"], ["/tickets", "Tickets"], [
  "/password",
  "Password",
]];
const GUEST: readonly Link[] = [["/login", "Log in"], ["/register", "Register"]];

/** There is no visit where the request was refused before its sender was known. */
export function render(page: Page, site: string, visit: Visit | undefined): string {
  const { title, lead, body, shape, status = 200 } = page;
  const html = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#10262c" />
        <title>{`${status >= 400 ? "Error: " : ""}${title}${shape === "front" ? "" : ` · ${site}`}`}</title>
        <link rel="icon" href={ICON.path} />
        <link rel="stylesheet" href={STYLE.path} />
      </head>
      <body class={shape}>
        <header>
          <a class="skip" href="#main">Skip to the content</a>
          <a class="brand" href="/">
            <img src={ICON.path} alt="" width="30" height="30" />
            {site}
          </a>
          <nav aria-label="Site">
            <Links links={PUBLIC} visit={visit} />
          </nav>
          {visit && <AccountMenu visit={visit} />}
        </header>
        <main id="main">
          <div class="banner">
            <img src={VALLEY.path} alt="" />
            <div>
              <h1>{title}</h1>
              {lead && <div class="lead">{lead}</div>}
            </div>
          </div>
          <div class="content">
            {visit && <Notices visit={visit} />}
            {body}
          </div>
        </main>
        <footer>
          A realm for the 1.12.1 client, served by Mangosaur. It has no tie to Blizzard Entertainment.
        </footer>
      </body>
    </html>
  );
  return `<!doctype html>${html}`;
}

function Links({ links, visit }: { links: readonly Link[]; visit: Visit | undefined }): Child {
  const section = visit && `/${visit.url.pathname.split("/")[1]}`;
  return links.map(([path, label]) => (
    <a key={path} href={path} aria-current={path === section ? "page" : undefined}>{label}</a>
  ));
}

function AccountMenu({ visit }: { visit: Visit }): Child {
  const { account, isStaff } = visit;
  return (
    <nav aria-label="Account" class="account">
      <Links
        links={account ? [...OWN, ...isStaff ? [["/staff", "Staff"] as const] : []] : GUEST}
        visit={visit}
      />
      {account && (
        <Form visit={visit} action="/logout">
          <button type="submit" title={`Logged in as ${account.name}`}>Log out</button>
        </Form>
      )}
    </nav>
  );
}

function Notices({ visit: { url, account } }: { visit: Visit }): Child {
  const notice = Object.entries(NOTICES).find(([key]) => key === url.searchParams.get("done"))?.[1];
  const until = account?.bannedUntil;
  return (
    <>
      {notice && <p class="notice" role="status">{notice}</p>}
      {until !== undefined && (
        <p class="notice bad">
          This account is banned from the game{" "}
          {until === FOREVER ? "for good" : `until ${formatTime(until)}`}. You can{" "}
          <a href="/tickets/new">write to the staff</a>.
        </p>
      )}
    </>
  );
}
