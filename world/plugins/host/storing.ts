/** The requests behind `storage`. A run sees its own changes, and nobody else does until it has ended well. */
import { z } from "zod";
import type { Player } from "../../kernel/entity.ts";
import { Misuse } from "../contract/call.ts";
import { COSTS, LIMITS } from "../contract/limits.ts";
import { checked } from "../contract/member.ts";
import * as v from "../contract/values.ts";
import { type Request, request } from "./request.ts";
import type { Run } from "./run.ts";
import { characterShelf, realmShelf, type Shelf } from "./storage.ts";

const key = z.string().min(1).max(LIMITS.keyCharacters);
const value = z.string().max(
  LIMITS.valueCharacters,
  `must be at most ${LIMITS.valueCharacters} characters of JSON`,
)
  .refine(isJson);

export const STORING: Readonly<Record<string, Request>> = {
  "storage.get": (run, self, [given]) =>
    read(run, ownerOf(run, self), checked("storage.get", key, given)) ?? "",
  "storage.set": request("storage.set", { key, value: value.optional() }, (run, { key, value }, self) => {
    const owner = ownerOf(run, self), shelf = shelfOf(run, owner);
    const draft = (run.stored ??= new Map()).getOrInsert(owner, { values: new Map(), added: 0 });
    const added = draft.added + Number(value !== undefined) - Number(read(run, owner, key) !== undefined);
    const most = owner ? LIMITS.keysPerCharacter : LIMITS.keysPerRealm;
    if (shelf.size + added > most) throw new Misuse(`This storage holds ${most} keys at most`);
    run.effect(() => shelf.set(key, value));
    run.changes(owner);
    draft.values.set(key, value);
    draft.added = added;
  }),
  "storage.keys": request("storage.keys", { prefix: z.string().default("") }, (run, { prefix }, self) => {
    const owner = ownerOf(run, self), draft = run.stored?.get(owner)?.values;
    const all = new Set([...shelfOf(run, owner).keys(), ...draft?.keys() ?? []]);
    run.burn(COSTS.listener * all.size);
    return [...all].filter((each) =>
      each.startsWith(prefix) && !(draft?.has(each) && draft.get(each) === undefined)
    ).sort();
  }),
};

/** Undefined for the realm. */
function ownerOf(run: Run, self: unknown): Player | undefined {
  return self === 0 ? undefined : run.unit(checked("storage", v.player, self)) as Player;
}

function shelfOf({ world, caller: { storageId } }: Run, owner: Player | undefined): Shelf {
  return owner ? characterShelf(owner, storageId) : realmShelf(world, storageId);
}

function read(run: Run, owner: Player | undefined, key: string): string | undefined {
  const draft = run.stored?.get(owner)?.values;
  return draft?.has(key) ? draft.get(key) : shelfOf(run, owner).get(key);
}

function isJson(text: string): boolean {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}
