import { openClientData } from "../../data/client/open.ts";
import type { ClientData } from "../../data/client/tables.ts";
import type { ContentChoice } from "./choice.ts";

/** A client's tables are large, and are read while the database starts. The valley's are made meanwhile. */
export async function openInTurn({ kind, folder }: ContentChoice, turn: Promise<void>): Promise<ClientData> {
  if (kind === "starter") await turn;
  const data = await openClientData(folder);
  await turn;
  return data;
}
