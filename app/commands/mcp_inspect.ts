/** `mcp --inspect`, where it is not for a private world. */
import { utf8 } from "../../lib/bytes.ts";
import { UserError } from "../../lib/errors.ts";
import { INSPECTION } from "../../world/control/routes.ts";
import type { TargetFlags } from "../admin/command.ts";
import { Session } from "../admin/session.ts";
import { Child } from "../process/child.ts";
import { whenAborted } from "../process/stop_request.ts";
import type { Setup } from "../settings/load.ts";

export async function inspectRealm(setup: Setup, flags: TargetFlags, signal: AbortSignal): Promise<void> {
  using session = new Session(setup, flags);
  // Stdin is the protocol's.
  session.ask = () => Promise.resolve(undefined);
  const stdout = Deno.stdout.writable.getWriter();
  let written = Promise.resolve();
  const server = new Child("inspection", {}, {
    logLevel: setup.settings.log.level,
    onMessage(message): void {
      if (message.type === "output") written = stdout.write(utf8(message.text)).catch(() => {});
    },
  });
  server.questions.answerers.set(
    "look",
    ({ path, input }: { path: string; input: Record<string, unknown> }) => {
      const route = INSPECTION.find((each) => each.path === path);
      if (!route) throw new UserError("Inspection only looks.");
      if (!session.deployment.mayBeRunning()) {
        throw new UserError(
          "No realm is running. `deno task serve` starts one.",
        );
      }
      return session.world(route, input);
    },
  );

  async function serve(): Promise<void> {
    await server.go();
    for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
      await server.send({ type: "input", text });
    }
    await server.questions.ask("finish");
  }

  await Promise.race([serve(), server.ended, whenAborted(signal)]);
  const fault = await server.stop();
  await written;
  if (fault) throw new UserError(fault);
}
