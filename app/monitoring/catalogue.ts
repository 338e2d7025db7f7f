/** Every metric, by who serves it. */
import type { AuthCounts } from "../../auth/server.ts";
import type { BridgeCounts } from "../../bridge/server/bridge.ts";
import { linesLogged } from "../../lib/log.ts";
import type { Metric } from "../../lib/metrics.ts";
import { revision } from "../../lib/revision.ts";
import type { Usage } from "../../lib/usage.ts";
import type { WorldFigures } from "../../world/control/figures.ts";
import type { Supervised } from "../realm/supervised.ts";
import type { Probe } from "./probe.ts";

export const PROCESS_METRICS: readonly Metric<Usage>[] = [
  {
    name: "mangosaur_build_info",
    type: "gauge",
    label: "revision",
    help: "1, with the git revision.",
    read: () => ({ [revision()]: 1 }),
  },
  {
    name: "process_start_time_seconds",
    type: "gauge",
    help: "When the process started, since 1970.",
    read: () => Math.floor(performance.timeOrigin / 1000),
  },
  {
    name: "process_cpu_seconds_total",
    type: "counter",
    help: "Processor time.",
    read: (own) => own.cpuSeconds,
  },
  {
    name: "process_resident_memory_bytes",
    type: "gauge",
    help: "Memory in use.",
    read: (own) => own.residentBytes,
  },
  {
    name: "mangosaur_heap_bytes",
    type: "gauge",
    help: "The part that is JavaScript's heap.",
    read: (own) => own.heapBytes,
  },
  {
    name: "mangosaur_log_lines_total",
    type: "counter",
    label: "level",
    help: "Lines written to the log.",
    read: () => linesLogged,
  },
];

export const HTTP_METRICS: readonly Metric<Readonly<Record<string, number>>>[] = [{
  name: "mangosaur_http_responses_total",
  type: "counter",
  label: "status",
  help: "HTTP answers, but for metrics, health and WebSockets. 401 counts wrong secrets.",
  read: (counts) => counts,
}];

export const DATABASE_METRICS: readonly Metric<Probe>[] = [
  {
    name: "mangosaur_database_up",
    type: "gauge",
    help: "1 if the database answered this process within 2 s.",
    read: ({ isUp }) => Number(isUp),
  },
  {
    name: "mangosaur_database_round_trip_seconds",
    type: "gauge",
    help: "How long that answer took, with the wait for a connection.",
    read: ({ isUp, seconds }) => isUp ? seconds : undefined,
  },
];

export const AUTH_METRICS: readonly Metric<AuthCounts>[] = [
  {
    name: "mangosaur_auth_connections",
    type: "gauge",
    help: "Open connections to the logon server.",
    read: (auth) => auth.connections,
  },
  {
    name: "mangosaur_auth_logons_total",
    type: "counter",
    label: "result",
    help: "Logons that have ended, by result.",
    read: (auth) => auth.logons,
  },
];

export const WORLD_METRICS: readonly Metric<WorldFigures>[] = [
  {
    name: "mangosaur_world_players",
    type: "gauge",
    help: "Characters in the world.",
    read: (world) => world.players,
  },
  {
    name: "mangosaur_world_connections",
    type: "gauge",
    help: "Open connections, with those at the character screen and in the queue.",
    read: (world) => world.connections,
  },
  {
    name: "mangosaur_world_entities",
    type: "gauge",
    help: "Players, creatures and objects on all maps.",
    read: (world) => world.entities,
  },
  {
    name: "mangosaur_world_tick_seconds",
    type: "histogram",
    help: "How long ticks take. One is due every 0.05 s.",
    buckets: [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.035, 0.05, 0.1, 0.25, 1],
    watch: ({ meter }, observe) => meter.onTick = (ms) => observe(ms / 1000),
  },
  {
    name: "mangosaur_world_phase_seconds_total",
    type: "counter",
    label: "phase",
    help: "Time spent in each phase of the tick.",
    read: ({ phaseMs }) => eachOf(phaseMs, (ms) => ms / 1000),
  },
  {
    name: "mangosaur_world_inputs_total",
    type: "counter",
    help: "What ticks have taken in, which is mostly clients' packets.",
    read: ({ meter }) => meter.inputs,
  },
  {
    name: "mangosaur_world_saving_up",
    type: "gauge",
    help: "0 while commits fail, and progress is only in memory.",
    read: ({ isSaving }) => Number(isSaving),
  },
  {
    name: "mangosaur_world_faults_total",
    type: "counter",
    help: "Faults in the server's own code. Each is a bug.",
    read: ({ faults }) => faults,
  },
  {
    name: "mangosaur_world_unsupported_total",
    type: "counter",
    help: "How often play met a message or an effect that the server has no code for.",
    read: ({ unsupported }) => unsupported,
  },
];

export const BRIDGE_METRICS: readonly Metric<BridgeCounts>[] = [
  {
    name: "mangosaur_bridge_leases",
    type: "gauge",
    help: "Leases that agents and bots hold.",
    read: (bridge) => bridge.leases,
  },
  {
    name: "mangosaur_bridge_sessions",
    type: "gauge",
    help: "Those whose character is in the world.",
    read: (bridge) => bridge.sessions,
  },
];

export const SUPERVISOR_METRICS: readonly Metric<Readonly<Record<string, Supervised>>>[] = [
  {
    name: "mangosaur_supervised_up",
    type: "gauge",
    label: "process",
    help: "1 if the process has started, and answered its supervisor within 2 s.",
    read: (all) => eachOf(all, ({ isUp }) => Number(isUp)),
  },
  {
    name: "mangosaur_supervised_crashes_total",
    type: "counter",
    label: "process",
    help: "How often it has ended unasked, and been started again.",
    read: (all) => eachOf(all, ({ crashes }) => crashes),
  },
  {
    name: "mangosaur_supervised_cpu_seconds_total",
    type: "counter",
    label: "process",
    help: "Its processor time.",
    read: (all) => eachOf(all, ({ usage }) => usage?.cpuSeconds),
  },
  {
    name: "mangosaur_supervised_resident_memory_bytes",
    type: "gauge",
    label: "process",
    help: "Its memory in use.",
    read: (all) => eachOf(all, ({ usage }) => usage?.residentBytes),
  },
];

/** By who serves them, as the docs say it. */
export const CATALOGUE: Readonly<Record<string, readonly Metric<never>[]>> = {
  "all": [...PROCESS_METRICS, ...HTTP_METRICS],
  "auth, world, portal": DATABASE_METRICS,
  "auth": AUTH_METRICS,
  "world": WORLD_METRICS,
  "bridge": BRIDGE_METRICS,
  "world, or else auth": SUPERVISOR_METRICS,
};

function eachOf<T>(
  all: Readonly<Record<string, T>>,
  read: (each: T) => number | undefined,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(all).map(([key, each]) => [key, read(each)]).filter(([, figure]) => figure !== undefined),
  );
}
