import type { Address } from "../../lib/net/network.ts";
import { dialled, formatAddress } from "../addresses.ts";
import { addressesOf, planRealm, SERVICES } from "../realm/plan.ts";
import { checkPorts } from "../realm/ports.ts";
import type { Holder } from "../realm/state_folder.ts";
import type { Setup } from "../settings/load.ts";
import { fault, faultFrom, type Finding, ok, warning } from "./finding.ts";

/** A port is in order where it is free, or where the running realm answers on it. */
export async function examinePorts(setup: Setup, holder: Holder | undefined): Promise<Finding[]> {
  const findings: Finding[] = [], free = new Map<string, Address>();
  for (const [role, address] of addressesOf(planRealm(setup, SERVICES, () => ""))) {
    const running = holder?.addresses?.[role];
    if (role === "database" && (running || !setup.settings.database.port)) continue;
    if (running) {
      findings.push(await examineRunning(role, running, address));
      continue;
    }
    try {
      checkPorts(new Map([...free, [role, address]]));
      free.set(role, address);
      findings.push(ok("ports", `${formatAddress(address)} is free for ${role}.`));
    } catch (error) {
      findings.push(faultFrom("ports", error));
    }
  }
  return findings;
}

async function examineRunning(role: string, running: Address, configured: Address): Promise<Finding> {
  const { host: hostname, port } = dialled(running), at = formatAddress(running);
  try {
    (await Deno.connect({ hostname, port })).close();
  } catch {
    return fault("ports", `The realm runs, but ${role} does not answer on ${at}. Its log says why.`);
  }
  if (at === formatAddress(configured)) return ok("ports", `The realm's ${role} answers on ${at}.`);
  const wish = `while the settings say ${formatAddress(configured)}. To move it, start the realm again`;
  return warning("ports", `The realm's ${role} answers on ${at}, ${wish}.`);
}
