/** The routes for the realm list. */
import { z } from "zod";
import { Level } from "../../lib/access.ts";
import { line, whole } from "../../lib/control/fields.ts";
import { answer, handle, type Handled, Refusal, route } from "../../lib/control/route.ts";
import type { Address } from "../../lib/net/network.ts";
import { RealmType } from "../protocol/messages.ts";
import type { WorldControls } from "../realms/controls.ts";
import type { PostgresRealms } from "../realms/postgres.ts";
import { MAX_NAME_LENGTH, NO_ACCOUNT, type Realm, REALM_TYPES, type RealmStatus } from "../realms/store.ts";
import { realmId as id } from "./fields.ts";

const MAX_HOST_LENGTH = 253;
const MAX_SUBNETS = 100;

export interface RealmContent {
  readonly content: string;
  /** The realm that runs the other content under the same settings. */
  readonly twinId: number | null;
}

export type ListedRealm = Omit<RealmStatus, "characterCount"> & Partial<RealmContent>;

const fields = z.strictObject({
  name: line("A realm's name", MAX_NAME_LENGTH).trim(),
  address: line("An address", MAX_HOST_LENGTH),
  localAddress: line("An address", MAX_HOST_LENGTH),
  localSubnets: z.array(line("A subnet", MAX_HOST_LENGTH)).max(MAX_SUBNETS),
  port: whole("A port", 1, 65_535),
  type: z.enum(REALM_TYPES, `A realm's type is one of ${REALM_TYPES.join(", ")}.`).transform((name) =>
    RealmType[name]
  ),
  playerLimit: whole("A player limit", 1),
}).partial();

export const LIST_REALMS = route({
  method: "GET",
  path: "/realms",
  level: Level.MODERATOR,
  summary: "Lists the realms.",
  input: z.strictObject({}),
  answer: answer<ListedRealm[]>(),
});

export const FIND_WORLD = route({
  method: "GET",
  path: "/realms/control",
  level: Level.MODERATOR,
  summary: "Says where a running realm's control plane is. The operator also gets a key to it.",
  input: z.strictObject({ id }),
  answer: answer<Address & { readonly key?: string }>(),
});

export const ADD_REALM = route({
  method: "POST",
  path: "/realms/add",
  level: Level.CONSOLE,
  summary: "Adds a realm to the list, with the first free id unless one is given.",
  input: fields.extend({ id: id.optional(), name: fields.shape.name.unwrap() }),
  answer: answer<Realm>(),
  audit: ({ name, ...others }) => ({ targets: [name], detail: JSON.stringify(others) }),
});

export const EDIT_REALM = route({
  method: "POST",
  path: "/realms/edit",
  level: Level.CONSOLE,
  summary: "Changes what the list shows of a realm.",
  input: fields.extend({ id }),
  answer: answer<Realm>(),
  audit: ({ id, ...changes }) => ({ targets: [`realm ${id}`], detail: JSON.stringify(changes) }),
});

export function realmRoutes(
  realms: PostgresRealms,
  controls: WorldControls,
  readContents: () => Promise<readonly (RealmContent & { readonly id: number })[]>,
): Handled[] {
  return [
    handle(LIST_REALMS, async () => {
      const contents = await readContents();
      return (await realms.list(NO_ACCOUNT)).map(({ characterCount: _, ...realm }) => ({
        ...realm,
        ...contents.find(({ id }) => id === realm.id),
      }));
    }),
    handle(FIND_WORLD, async ({ id }, caller) => {
      const found = await controls.find(id);
      if (!found) throw new Refusal(404, `Realm ${id} is not running.`);
      return { ...found, key: caller.level === Level.CONSOLE ? found.key : undefined };
    }),
    handle(ADD_REALM, (realm) => realms.add(realm)),
    handle(EDIT_REALM, (changes) => realms.edit(changes)),
  ];
}
