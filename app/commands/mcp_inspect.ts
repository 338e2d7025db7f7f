/** `mcp --inspect`, where it is not for a private world. */
import { UserError } from "../../lib/errors.ts";
import { INSPECTION } from "../../world/control/routes.ts";
import type { TargetFlags } from "../admin/command.ts";
import { NONE_RUNNING } from "../admin/realm_choice.ts";
import { Session } from "../admin/session.ts";
import { ownStdio } from "../agent/stdio.ts";
import { Child } from "../process/child.ts";
import { whenAborted } from "../process/stop_request.ts";
import type { Setup } from "../settings/load.ts";

export async function inspectRealm(setup: Setup, flags: TargetFlags, signal: AbortSignal): Promise<void> {
  using session = new Session(setup, flags);
  // Stdin is the protocol's.
  session.ask = () => Promise.resolve(undefined);
  const stdio = ownStdio();
  const server = new Child("inspection", {}, {
    logLevel: setup.settings.log.level,
    onMessage(message): void {
      if (message.type === "output") stdio.onOutput(message.text);
    },
  });
  server.questions.answerers.set(
    "look",
    ({ path, input }: { path: string; input: Record<string, unknown> }) => {
      const route = INSPECTION.find((each) => each.path === path);
      if (!route) throw new UserError("Inspection only looks.");
      if (!session.deployment.mayBeRunning()) throw new UserError(NONE_RUNNING);
      return session.world(route, input);
    },
  );

  async function serve(): Promise<void> {
    await server.go();
    for await (const text of stdio.input) await server.send({ type: "input", text });
    await server.questions.ask("finish");
  }

  await Promise.race([serve(), server.ended, whenAborted(signal)]);
  const fault = await server.stop();
  await stdio.flushed();
  if (fault) throw new UserError(fault);
}
