import { resolve } from "node:path";
import { refuseIfCompiled } from "../installation.ts";
import { typedPath } from "../settings/load.ts";
import { writeBundle } from "../shipping/bundle.ts";
import { writeNewFolder } from "../shipping/output_folder.ts";
import { type CommonFlags, print } from "./start.ts";

export async function bundle(typed: string | undefined, flags: CommonFlags): Promise<void> {
  refuseIfCompiled("`bundle`");
  const folder = typed === undefined ? resolve("dist", "mangosaur") : typedPath(typed);
  await writeNewFolder(folder, writeBundle);
  print(
    flags,
    { folder },
    `The bundle is in ${folder}. Copy it anywhere, and run \`deno task serve\` in it.`,
  );
}
