import type { Content } from "../../content/content.ts";
import { gather } from "./gather.ts";

export function dungeonTables(): Pick<Content, "dungeons" | "instanceScripts"> {
  const dungeons = gather("dungeons");
  return {
    dungeons: new Map(dungeons.map(({ map, script: _script, ...dungeon }) => [map, dungeon])),
    instanceScripts: new Map(dungeons.map(({ map, script }) => [map, script])),
  };
}
