export const REGISTRATION_MODES = ["open", "invitation", "closed"] as const;
export type Registration = typeof REGISTRATION_MODES[number];

export interface PortalSettings {
  /** The name at the top of each page. */
  readonly title: string;
  readonly registration: Registration;
  /** From one address. */
  readonly registrationsPerHour: number;
  /** Addresses and subnets whose `X-Forwarded-*` headers are believed. */
  readonly trustedProxies: readonly string[];
  /** What players write into `realmlist.wtf`. Empty for the first realm's address, with `authPort`. */
  readonly realmlist: string;
  readonly authPort: number;
}
