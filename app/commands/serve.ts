/** No line before the last may hold the word that scripts wait for, not even within another word. */
import { join } from "node:path";
import { sleep, systemClock } from "../../lib/clock.ts";
import { UserError } from "../../lib/errors.ts";
import { logger } from "../../lib/log.ts";
import { columns } from "../../lib/words.ts";
import { dialled, formatAddress, LOOPBACK, MAX_PORT } from "../addresses.ts";
import { scheduleBackups } from "../backup/process.ts";
import { hasClientTables, IMPORT_COMMAND, SETUP_COMMAND, STARTER_FLAG } from "../content/choice.ts";
import { linkTo } from "../inspector/access.ts";
import { giveUpNetwork } from "../permissions.ts";
import { launcherStop } from "../process/stop_request.ts";
import { BRIDGE_SECRET_FILE, type Plan, type ServiceRole, SERVICES } from "../realm/plan.ts";
import { freePort } from "../realm/ports.ts";
import { Claim, POLL_MS, SILENT_POLLS, StateFolder } from "../realm/state_folder.ts";
import { type Running, superviseRealm } from "../realm/supervisor.ts";
import type { Setup } from "../settings/load.ts";
import { wholeNumber } from "./flags.ts";
import { printPermissions } from "./print_permissions.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

export interface ServeFlags extends CommonFlags {
  readonly only?: string;
  readonly printPermissions?: boolean;
  /** A port, or true for that of the settings, or else any. */
  readonly inspect?: string | true;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const signal = launcherStop(), setup = await startCommand(flags), only = chosenRoles(flags.only, setup);
  if (flags.inspect !== undefined) turnInspectorOn(setup, only, flags.inspect);
  if (flags.printPermissions) return printPermissions(setup, only, flags);
  using claim = await claimFolder(new StateFolder(setup.stateDir), signal);
  if (!claim) return;
  await superviseRealm(claim, () => setup, {
    only,
    signal,
    onUp(running): void {
      giveUpNetwork();
      announce(setup, running, flags);
      if (running.plan.world) void scheduleBackups(setup, running.plan.world.databaseUrl, signal);
    },
  });
  logger("supervisor").info("Stopped");
}

function chosenRoles(list: string | undefined, { settings }: Setup): readonly ServiceRole[] {
  const names = list?.split(",").map((name) => name.trim().toLowerCase()) ?? [...SERVICES];
  const unknown = names.find((name) => !SERVICES.includes(name as ServiceRole));
  if (unknown !== undefined) {
    throw new UserError(`--only takes some of ${SERVICES.join(", ")}, and not ${JSON.stringify(unknown)}.`);
  }
  if (settings.database.url && names.every((name) => name === "database")) {
    throw new UserError("There is nothing to run: with database.url set, there is no embedded database.");
  }
  return names as ServiceRole[];
}

function turnInspectorOn(
  { settings: { inspector } }: Setup,
  only: readonly ServiceRole[],
  typed: string | true,
): void {
  if (!only.includes("bridge")) throw new UserError("--inspect needs the bridge, which --only leaves out.");
  if (typed === true) inspector.port ||= freePort(LOOPBACK);
  else inspector.port = wholeNumber("--inspect", typed, 1, MAX_PORT);
}

/** Waits for a command that has the database, and for a realm that its agents have left. */
async function claimFolder(state: StateFolder, signal: AbortSignal): Promise<Claim | undefined> {
  using _use = await state.use();
  for (let polls = 1; !signal.aborted; polls++, await sleep(systemClock, POLL_MS)) {
    const found = state.claim("serve");
    if (found instanceof Claim) return found;
    if (polls === SILENT_POLLS) {
      logger("supervisor").info("Waiting for process {pid} to finish", { pid: found.pid });
    }
    if (found.command === "admin") continue;
    const holder = found.command === "serve"
      ? `another \`serve\` (process ${found.pid}). Stop that one`
      : `a realm that \`mcp\` started for its agents (process ${found.pid}). Close their MCP clients`;
    throw new UserError(
      `The state folder ${state.path} is held by ${holder}, or choose another folder with MANGOSAUR_STATE_DIR.`,
    );
  }
}

function announce({ stateDir, settings }: Setup, { plan, pids, controls }: Running, flags: ServeFlags): void {
  const processes = SERVICES.flatMap((role) =>
    plan[role] ? { role, ...plan[role].address, pid: pids[role] } : []
  );
  const inspector = plan.bridge?.inspector && linkTo(plan.bridge.inspector);
  const control = Object.entries(controls).sort().map(([role, at]) => `${role} ${formatAddress(at)}`).join(
    ", ",
  );
  const steps = [
    inspector && ["Watch bots and agents:", inspector],
    plan.bridge && ["Let an agent play:", "add `deno task mcp` to your MCP client, as the README shows"],
    plan.bridge && !settings.bridge.secret && ["The bridge's secret:", join(stateDir, BRIDGE_SECRET_FILE)],
    plan.prepare.databaseUrl && ["Make an account:", "deno task admin account create NAME PASSWORD"],
    plan.portal && ["The players' web site:", `http://${formatAddress(dialled(plan.portal.address))}`],
    control && ["Manage the realm:", `deno task admin (control and metrics: ${control})`],
    plan.auth && ["Log on at:", formatAddress(dialled(plan.auth.address))],
    ["Save and stop:", "Ctrl-C"],
  ].filter((step) => Array.isArray(step));
  const lines = [
    `Mangosaur is ready: ${processes.map((each) => `${each.role} ${formatAddress(each)}`).join(", ")}`,
    columns(steps).replace(/^/gm, "  "),
    plan.bots && `Bots that are logging in: ${plan.bots.count}.`,
    contentNote(plan),
  ];
  const content = (plan.world ?? plan.bridge)?.content.kind, realmId = plan.world?.realmId;
  const result = {
    status: "ready",
    stateDir,
    pid: Deno.pid,
    processes,
    content,
    realmId,
    inspector,
    controls,
  };
  print(flags, result, lines.filter(Boolean).join("\n"));
}

function contentNote({ world, bridge, prepare: { content: options } }: Plan): string | undefined {
  const content = (world ?? bridge)?.content;
  if (!content || !options) return undefined;
  if (!world) {
    const land = content.kind === "starter" ? "the starter valley" : `the client data in ${content.folder}`;
    return `The bridge finds its paths on ${land}. If the realm runs something else, set realm.content.`;
  }
  if (content.kind === "imported") {
    return `Realm ${world.realmId} runs the imported content. For a game client, see docs/real-world.md.\n` +
      `The starter valley, with characters of its own, runs with \`${STARTER_FLAG}\`.`;
  }
  const remedy = options.wanted === "starter"
    ? "leave realm.content unset, once `deno task setup` has run"
    : `\`${hasClientTables(options) ? IMPORT_COMMAND : SETUP_COMMAND}\``;
  return "This realm runs the starter valley, which is for agents and tests. A retail client draws its own terrain\n" +
    `and spells, so it needs the real world: ${remedy}.`;
}
