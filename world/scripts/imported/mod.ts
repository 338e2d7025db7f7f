/** Scripts for classic-db's content, under the names that CMaNGOS's script tables give them. */
import type { World } from "../../kernel/world.ts";
import { deadmines } from "./dungeons/deadmines.ts";
import { onyxiasLair } from "./dungeons/onyxias_lair.ts";
import { shadowfangKeep } from "./dungeons/shadowfang_keep.ts";
import { wailingCaverns } from "./dungeons/wailing_caverns.ts";
import { barrens } from "./zones/barrens.ts";
import { darkshore } from "./zones/darkshore.ts";
import { durotar } from "./zones/durotar.ts";
import { lochModan } from "./zones/loch_modan.ts";
import { silverpine } from "./zones/silverpine.ts";
import { startZones } from "./zones/start_zones.ts";
import { westfall } from "./zones/westfall.ts";

/** Ragefire Chasm needs nothing beyond its database AI. */
const DUNGEONS = [deadmines, wailingCaverns, shadowfangKeep, onyxiasLair];
const ZONES = [startZones, durotar, westfall, lochModan, silverpine, darkshore, barrens];

export function importedScripts(world: World): void {
  for (const bind of [...DUNGEONS, ...ZONES]) bind(world);
}
