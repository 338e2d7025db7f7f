/** Reading some tables again, for a world that runs. Rows about items or spells that it lacks are left out. */
import type { Content } from "../content.ts";
import type { Reloaded, ReloadGroup } from "../reloadable.ts";
import { loadGossip } from "./gossip.ts";
import { loadLoot } from "./items.ts";
import { loadServices } from "./services.ts";
import { Source, type Tables } from "./source.ts";
import { loadNamedPlaces } from "./world_events.ts";

const LOADERS: { readonly [G in ReloadGroup]: (source: Source, running: Content) => Promise<Reloaded<G>> } = {
  loot: async (source, { items }) => ({
    creatureLoot: await loadLoot(source, "creature_loot_template", items),
    gameObjectLoot: await loadLoot(source, "gameobject_loot_template", items),
    referenceLoot: await loadLoot(source, "reference_loot_template", items),
    pocketLoot: await loadLoot(source, "pickpocketing_loot_template", items),
    mailLoot: await loadLoot(source, "mail_loot_template", items),
    itemLoot: await loadLoot(source, "item_loot_template", items),
    skinLoot: await loadLoot(source, "skinning_loot_template", items),
    disenchantLoot: await loadLoot(source, "disenchant_loot_template", items),
    fishingLoot: await loadLoot(source, "fishing_loot_template", items),
  }),
  services: loadServices,
  gossip: loadGossip,
  places: async (source) => ({ namedPlaces: await loadNamedPlaces(source) }),
};

/** Each table as a list, which for a map is its entries. */
export async function reloadTables(
  imported: Tables,
  running: Content,
  group: ReloadGroup,
): Promise<Record<string, unknown[]>> {
  const tables: Record<string, Iterable<unknown>> = await LOADERS[group](new Source(imported), running);
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, [...rows]]));
}
