/** The routes for the realm list. */
import { z } from "zod";
import { Level } from "../../lib/access.ts";
import { answer, handle, type Handled, route } from "../../lib/control/route.ts";
import type { RealmStatus, RealmStore } from "../realms/store.ts";

const NO_ACCOUNT = 0;

export type ListedRealm = Omit<RealmStatus, "characterCount"> & { readonly content?: string };

export const LIST_REALMS = route({
  method: "GET",
  path: "/realms",
  level: Level.MODERATOR,
  summary: "Lists the realms.",
  input: z.strictObject({}),
  answer: answer<ListedRealm[]>(),
});

export type ReadContents = () => Promise<readonly { readonly id: number; readonly content: string }[]>;

export function realmRoutes(realms: RealmStore, readContents: ReadContents): Handled[] {
  return [
    handle(LIST_REALMS, async () => {
      const contents = await readContents();
      return (await realms.list(NO_ACCOUNT)).map(({ characterCount: _, ...realm }) => ({
        ...realm,
        content: contents.find(({ id }) => id === realm.id)?.content,
      }));
    }),
  ];
}
