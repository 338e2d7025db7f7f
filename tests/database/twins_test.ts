import { MemoryAccounts } from "../../auth/accounts/memory.ts";
import { MemoryRealms } from "../../auth/realms/memory.ts";
import { VirtualClock } from "../../lib/virtual_clock.ts";
import { MemoryStore } from "../../world/store/memory.ts";
import { checkAccountStore, checkCharacterStore, checkRealmStore } from "./store_suite.ts";

Deno.test("the in-memory stores", async (t) => {
  const clock = new VirtualClock();
  await checkCharacterStore(t, () => Promise.resolve(new MemoryStore()));
  await checkAccountStore(t, new MemoryAccounts(clock), clock);
  await checkRealmStore(t, new MemoryRealms());
});
