/** The launcher's side of an inspector: where it listens, and the link that opens it. */
import { fileURLToPath } from "node:url";
import type { Address } from "../../lib/net/network.ts";
import { formatAddress } from "../addresses.ts";

export const PAGE_FOLDER: string = fileURLToPath(new URL("page", import.meta.url));

export interface InspectorAccess {
  readonly address: Address;
  readonly secret: string;
}

/** A browser sends no fragment to any server, so the secret stays out of requests' lines and referrers. */
export function linkTo({ address, secret }: InspectorAccess): string {
  return `http://${formatAddress(address)}/#${encodeURIComponent(secret)}`;
}
