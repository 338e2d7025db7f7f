/** What all the worlds of one lab are made from. It is loaded once, and never changes. */
import { openClientData } from "../../data/client/open.ts";
import type { ClientData, ClientTables } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import { starterContent } from "../../data/starter/content.ts";
import type { ContentChoice, ContentKind } from "../content/choice.ts";
import { hashOfContent, hashOfFiles, type Rules } from "./fingerprints.ts";

export interface Fingerprint extends Rules {
  readonly content: ContentKind;
  readonly contentHash: string;
  readonly navmeshHash: string;
}

export interface Ground {
  readonly content: Content;
  readonly clientData: ClientData;
  readonly fingerprint: Fingerprint;
}

export interface GroundSource extends ContentChoice {
  readonly rules: Rules;
  /** For imported content, which is read from there once. */
  readonly databaseUrl?: string;
}

export async function openGround({ kind, folder, rules, databaseUrl }: GroundSource): Promise<Ground> {
  const clientData = await openClientData(folder);
  const content = kind === "starter"
    ? starterContent()
    : await importedContent(databaseUrl!, clientData.tables);
  // The order in which tiles load can tip a choice between equal routes, so these load in the same order each time.
  for (const { place } of content.playerStarts) clientData.geography.map(place.map).findRoute(place, place);
  const hashes = {
    contentHash: hashOfContent(content),
    navmeshHash: hashOfFiles(folder, ["**/*.{terrain,collision,nav}"]),
  };
  return { content, clientData, fingerprint: { ...rules, content: kind, ...hashes } };
}

async function importedContent(databaseUrl: string, tables: ClientTables): Promise<Content> {
  const [{ connectDatabase }, { loadImported }] = await Promise.all([
    import("../../data/db/connect.ts"),
    import("../content/imported.ts"),
  ]);
  const sql = await connectDatabase(databaseUrl);
  return (await loadImported(sql, tables).finally(() => sql.end())).content;
}
