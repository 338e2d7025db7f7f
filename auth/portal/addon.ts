/** The BugReport add-on, packed for a download. */
import lua from "../../addons/BugReport/BugReport.lua" with { type: "text" };
import toc from "../../addons/BugReport/BugReport.toc" with { type: "text" };

let packed: Promise<Blob> | undefined;

async function pack(): Promise<Blob> {
  const { BlobWriter, TextReader, ZipWriter } = await import("@zip.js/zip.js");
  const zip = new ZipWriter(new BlobWriter("application/zip"), { useWebWorkers: false, level: 0 });
  await zip.add("BugReport/BugReport.toc", new TextReader(toc));
  await zip.add("BugReport/BugReport.lua", new TextReader(lua));
  return await zip.close();
}

export const ADDON = {
  path: "/BugReport.zip",
  respond: async (): Promise<Response> => new Response(await (packed ??= pack())),
} as const;
