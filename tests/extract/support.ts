import { join } from "node:path";
import { extractClientData } from "../../data/extract/extract.ts";
import type { ExtractJob, SourceFolder } from "../../data/extract/job.ts";
import { locateSource } from "../../data/extract/sources/locate.ts";

/** A temporary folder with a source and an output in it. */
export class Workshop implements Disposable {
  readonly folder = Deno.makeTempDirSync();
  readonly source = join(this.folder, "World of Warcraft");
  readonly output = join(this.folder, "client");

  constructor(private readonly kind: SourceFolder["kind"] = "client") {}

  async extract(parts: ExtractJob["parts"], maps?: number[]) {
    const job = { source: locateSource(this.kind, this.source, parts), output: this.output, parts, maps };
    return await extractClientData(job, () => {});
  }

  [Symbol.dispose]() {
    Deno.removeSync(this.folder, { recursive: true });
  }
}

export const tally = (made: number, unchanged: number, failed = 0) => ({ made, unchanged, failed });
