/** The tables that a running world can have replaced, since it builds nothing from them as it starts. */
import type { Content } from "./content.ts";

interface Groups {
  loot: Extract<keyof Content, `${string}Loot`>;
  services: "vendors" | "trainers";
  gossip: "gossipMenus" | "npcTexts";
  places: "namedPlaces";
}

export type ReloadGroup = keyof Groups;
export type Reloaded<Group extends ReloadGroup> = Pick<Content, Groups[Group]>;
