/** Two hosts on one machine: network namespaces with a cable between them, and no other way out. */
import { execFileSync, spawnSync } from "node:child_process";
import { skipUnless } from "./needs.ts";

export const needsNamespaces: { ignore: boolean } = {
  ignore: skipUnless(Deno.uid() === 0 && spawnSync("ip", ["netns", "list"]).status === 0),
};

export interface Host {
  readonly address: string;
  /** Put before a command, to run it there. */
  readonly prefix: readonly string[];
}

export function makeHosts(cleanUp: AsyncDisposableStack): [Host, Host] {
  const ip = (...args: string[]): void => void execFileSync("ip", args);
  const names = ["a", "b"].map((letter) => `mangosaur-${Deno.pid}-${letter}`);
  for (const name of names) {
    ip("netns", "add", name);
    cleanUp.defer(() => ip("netns", "delete", name));
  }
  ip("-n", names[0], "link", "add", "cable", "type", "veth", "peer", "cable", "netns", names[1]);
  const [one, other] = names.map((name, at) => {
    const address = `10.77.0.${at + 1}`;
    ip("-n", name, "address", "add", `${address}/24`, "dev", "cable");
    for (const link of ["lo", "cable"]) ip("-n", name, "link", "set", link, "up");
    return { address, prefix: ["ip", "netns", "exec", name] };
  });
  return [one, other];
}
