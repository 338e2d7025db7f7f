import { UserError } from "../../lib/errors.ts";
import { linkTo } from "../inspector/access.ts";
import { labContent, LabProcess, withGround } from "../lab/launch.ts";
import { launcherStop, whenAborted } from "../process/stop_request.ts";
import { keptSecret } from "../realm/files.ts";
import { typedPath } from "../settings/load.ts";
import { loopbackAddress } from "./flags.ts";
import { episodesFolder, labInspector, labSecretFile } from "./lab_access.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export interface LabFlags extends CommonFlags {
  readonly port?: string;
  readonly out?: string;
  /** A port, or true for any. */
  readonly inspect?: string | true;
}

export async function lab(flags: LabFlags): Promise<void> {
  const signal = launcherStop(),
    setup = await startCommand(flags),
    secretFile = labSecretFile(setup);
  const port = flags.port === undefined ? undefined : loopbackAddress("--port", flags.port).port;
  const folder = flags.out ? typedPath(flags.out) : episodesFolder(setup);
  const inspector = flags.inspect === undefined ? undefined : labInspector(setup, "--inspect", flags.inspect);
  if (port && port === inspector?.address.port) throw new UserError("--inspect needs a port of its own.");
  const link = inspector && linkTo(inspector);
  const wish = {
    port,
    folder,
    inspector,
    secret: keptSecret(secretFile),
    logLevel: setup.settings.log.level,
  };
  await using lab = await withGround(setup, labContent(setup), (source) => LabProcess.start(source, wish));
  print(
    flags,
    { status: "ready", url: lab.url, secretFile, folder, inspector: link },
    `The lab is ready at ${lab.url}. Its bearer secret is in ${secretFile}\ndocs/lab.md lists the routes.` +
      (link ? `\nThe inspector is at ${link}` : ""),
  );
  const fault = await Promise.race([lab.ended, whenAborted(signal)]);
  if (fault) throw new UserError(fault);
}
