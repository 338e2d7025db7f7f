/** The thread of a `NavBuilder`. It answers each order with nothing, or with what went wrong. */
import { messageOf } from "../../../lib/errors.ts";
import { FolderFiles } from "../../client/files.ts";
import { buildNavTile } from "../../client/nav/build.ts";
import { NAV_FORMAT } from "../../client/nav/format.ts";
import { writeTile } from "../../client/tile_file.ts";
import type { NavOrder } from "./builder.ts";

const parent = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

parent.onmessage = ({ data }) => build(data).catch(messageOf).then((fault) => parent.postMessage(fault));

async function build({ folder, tile, cellsPerPatch }: NavOrder): Promise<undefined> {
  const files = new FolderFiles(folder);
  writeTile(files, NAV_FORMAT, tile.map, tile, await buildNavTile(files, tile.map, tile, cellsPerPatch));
}
