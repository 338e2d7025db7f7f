/** Writes the limits in docs/security.md from the code's constants or, with `--check`, says whether they are current. */
import { tableOf, writePageEnd } from "./generated.ts";
import { CONNECTION, LOGON, PLAY } from "./limits/game.ts";
import { BRIDGE, CONTROL, DATABASE, FILES, LAB, MCP, PORTAL } from "./limits/services.ts";

const SECTIONS = {
  "The logon": LOGON,
  "A connection to the world": CONNECTION,
  "Play": PLAY,
  "The bridge": BRIDGE,
  "The MCP server": MCP,
  "The lab and the inspector": LAB,
  "The portal": PORTAL,
  "The control plane": CONTROL,
  "The embedded database": DATABASE,
  "Files": FILES,
};

writePageEnd(
  "docs/security.md",
  Object.entries(SECTIONS).map(([title, rows]) =>
    `### ${title}\n\n${tableOf(["What", "Limit", "Past it"], rows)}`
  ).join("\n"),
  "tools/limit_tables.ts",
);
