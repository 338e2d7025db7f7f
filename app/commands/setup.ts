/** Extract and import. What is quick, or may be refused, comes first, and navigation, which `serve` can do without, last. */
import type { ExtractReport, PartName } from "../../data/extract/job.ts";
import { stepsOf } from "../../data/import/sources/steps.ts";
import { UserError } from "../../lib/errors.ts";
import { toStderr } from "../../lib/progress.ts";
import { describeExtraction, type ExtractFlags, extractJob, runExtract } from "./extract.ts";
import { type ImportFlags, importRequest, runImport, summarizeImport, whyUnplayable } from "./import.ts";
import { print, startCommand } from "./start.ts";

export async function setUp(files: readonly string[], flags: ExtractFlags & ImportFlags): Promise<void> {
  const setup = await startCommand(flags);
  // First, since a path with a stray quote swallows the options after it.
  const job = flags.client || flags.cmangosData ? extractJob(setup, flags) : undefined;
  if (!job || !flags.classicDb) {
    throw new UserError(
      "Give --client DIR (or --cmangos-data DIR) and --classic-db PATH. `extract` and `import` each do one half.",
    );
  }
  const request = importRequest(files, flags);
  // Refuses a checkout or an archive that lacks a file.
  await stepsOf(request, () => {});
  const extract = (...parts: PartName[]): Promise<ExtractReport> => runExtract(setup, { ...job, parts });

  toStderr("[1/4] The client's tables");
  const tables = await extract("dbc", "cameras");
  toStderr("[2/4] The world database");
  const imported = await runImport(setup, request);
  const fault = whyUnplayable(imported);
  if (fault) throw new UserError(fault);
  toStderr("[3/4] Terrain and buildings");
  const land = await extract("maps");
  toStderr(
    "[4/4] Navigation, from the start zones outwards. `deno task serve` can run meanwhile, in another terminal.",
  );
  const extracted = merged([tables, land, await extract("nav")]);

  const next = setup.settings.realm.content === "starter"
    ? 'The setting realm.content is "starter". Remove it, and `deno task serve` runs this world.'
    : "Next: `deno task serve`. docs/real-world.md goes on to realmlist.wtf.";
  print(
    flags,
    { extract: extracted, import: imported },
    [describeExtraction(extracted), summarizeImport(imported), next].join("\n"),
  );
}

function merged(reports: readonly ExtractReport[]): ExtractReport {
  return {
    output: reports[0].output,
    parts: Object.assign({}, ...reports.map(({ parts }) => parts)),
    missing: [...new Set(reports.flatMap(({ missing }) => missing))].sort(),
    faults: [...new Set(reports.flatMap(({ faults }) => faults))],
  };
}
