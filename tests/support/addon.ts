/** The BugReport add-on, run by Lua 5.1 in `game_client.lua`. Neither Debian nor conda-forge has Lua 5.0. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { utf8 } from "../../lib/bytes.ts";
import { skipUnless } from "./needs.ts";

export const ADDON_FILE = fileURLToPath(new URL("../../addons/BugReport/BugReport.lua", import.meta.url));
const STAND_IN = fileURLToPath(new URL("./game_client.lua", import.meta.url));

export const needsLua: { ignore: boolean } = { ignore: skipUnless(existsSync("/usr/bin/lua5.1")) };

export function luaText(text: string): string {
  return `"${[...utf8(text)].map((byte) => `\\${byte}`).join("")}"`;
}

/** What came of the player's deeds. The kind of a whisper is whom it is for. */
export function playAddon(deeds: string): [kind: string, text: string][] {
  const printed = new TextDecoder("utf-8", { fatal: true })
    .decode(execFileSync("lua5.1", [STAND_IN, ADDON_FILE], { input: deeds }));
  return [...printed.matchAll(/([^\t\n]*)\t([^\n]*)\n/g)].map(([, kind, text]) => [kind, text]);
}
