/** A small disk to fill up: a tmpfs in a mount namespace of its own, which no other process sees. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { skipUnless } from "./needs.ts";
import { type Site, Task } from "./processes.ts";

const MEGABYTE = 2 ** 20;
const canMount = spawnSync("unshare", ["--mount", "mount", "-t", "tmpfs", "probe", tmpdir()]).status === 0;
if (!canMount) {
  console.log("No volume to fill: that needs root, unshare, nsenter and the right to mount a tmpfs.");
}

export const needsVolume: { ignore: boolean } = { ignore: skipUnless(canMount) };

export interface Volume {
  /** How this process reaches a file on it. */
  pathOf(name: string): string;
  /** Takes all the room that is left. */
  fill(): void;
  free(): void;
}

/** Mounts it as `name` in the site's folder, for each task that the site starts from now on. */
export async function mountVolume(site: Site, name: string, megabytes: number): Promise<Volume> {
  const folder = join(site.folder, name);
  Deno.mkdirSync(folder);
  // The namespace lasts until this one's stdin closes, however the test ends.
  const script = `mount -t tmpfs -o size=${megabytes}m volume "$0" && echo mounted && exec cat`;
  const stdio = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const keeper = new Task(
    new Deno.Command("unshare", { args: ["--mount", "sh", "-c", script, folder], ...stdio }),
  );
  site.cleanUp.defer(async () => void await keeper.stop());
  await keeper.printed(/mounted/);
  const { pid } = keeper.process, pathOf = (file: string): string => join(`/proc/${pid}/root`, folder, file);
  site.prefix = ["nsenter", `--target=${pid}`, "--mount", `--wdns=${site.folder}`];
  return {
    pathOf,
    fill(): void {
      const { blocks, bsize } = statfsSync(pathOf(""));
      assert.equal(blocks * bsize, megabytes * MEGABYTE, "This is not the test's own volume");
      assert.throws(() => {
        for (let i = 0; i <= megabytes; i++) appendFileSync(pathOf("filler"), new Uint8Array(MEGABYTE));
      }, { code: "ENOSPC" });
    },
    free: () => rmSync(pathOf("filler")),
  };
}
