import type { PortalSettings } from "../../auth/portal/options.ts";
import type { Settings } from "../settings/schema.ts";

export function portalSettingsOf({ portal, realm, auth }: Settings): PortalSettings {
  return {
    title: portal.title || realm.name,
    registration: portal.registration,
    registrationsPerHour: portal.registrations_per_hour,
    trustedProxies: portal.trusted_proxies,
    realmlist: portal.realmlist,
    authPort: auth.port,
  };
}
