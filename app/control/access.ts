/** From settings to where a control plane listens, and what opens it. */
import type { Address } from "../../lib/net/network.ts";

export const CONTROL_PORTS = { auth: 50_051, world: 50_052 } as const;
export const CONTROL_SECRET_FILE = "control.secret";
const METRICS_SECRET_FILE = "metrics.secret";

export type ControlRole = keyof typeof CONTROL_PORTS;

export interface ControlAccess {
  readonly address: Address;
  /** Where it listens if `address` is taken. */
  readonly spare?: Address;
  readonly secret: string;
  readonly metricsSecret: string;
  /** Whether its metrics hold the supervisor's. */
  readonly speaksForSupervisor: boolean;
}

interface ControlSettings {
  readonly bind: string;
  readonly auth_port: number;
  readonly world_port: number;
  readonly secret: string;
  readonly metrics_secret: string;
}

type Kept = (name: string) => string;

export function metricsSecretOf(control: ControlSettings, kept: Kept): string {
  return control.metrics_secret || kept(METRICS_SECRET_FILE);
}

export function planControl(
  role: ControlRole,
  control: ControlSettings,
  kept: Kept,
  speaksForSupervisor: boolean,
): ControlAccess {
  const host = control.bind, port = control[`${role}_port`];
  return {
    address: { host, port },
    // Systems hand out the usual ports to outgoing connections too, and a second realm should start as it is.
    spare: port === CONTROL_PORTS[role] ? { host, port: 0 } : undefined,
    secret: control.secret || kept(CONTROL_SECRET_FILE),
    metricsSecret: metricsSecretOf(control, kept),
    speaksForSupervisor,
  };
}
