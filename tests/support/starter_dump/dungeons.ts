import type { Content } from "../../../data/content/content.ts";
import { keyed, type Tables } from "./cells.ts";

export function dungeonTables({ dungeons, instanceScripts }: Content): Tables {
  return {
    instance_template: keyed(dungeons, (map, { parent, entrance, allowsMounts, maxPlayers, resetDays }) => ({
      map,
      parent,
      maxPlayers,
      reset_delay: resetDays,
      ghostEntranceMap: entrance.map,
      ghostEntranceX: entrance.x,
      ghostEntranceY: entrance.y,
      ScriptName: instanceScripts.get(map) ?? "",
      mountAllowed: Number(allowsMounts),
    })),
  };
}
