/** What each example begins with: the operator's secret buys a lease, and the lease plays a character. */
import { connect, leaseAccount, type Sdk } from "../bridge/sdk/mod.ts";
import { messageOf, UserError } from "../lib/errors.ts";

const USAGE =
  "Give ACCOUNT CHARACTER [BRIDGE_URL], and set MANGOSAUR_ACCOUNT_PASSWORD and MANGOSAUR_BRIDGE__SECRET.";

/** Brings the character that the command line names into the world as a human warrior, plays it, and leaves. */
export async function playFromCommandLine(play: (sdk: Sdk) => Promise<unknown>): Promise<void> {
  const [account, character, url = "http://127.0.0.1:8086"] = Deno.args;
  const password = Deno.env.get("MANGOSAUR_ACCOUNT_PASSWORD");
  const operatorSecret = Deno.env.get("MANGOSAUR_BRIDGE__SECRET");
  try {
    if (!account || !character || !password || !operatorSecret) throw new UserError(USAGE);
    await using lease = await leaseAccount({ url, operatorSecret, account, password });
    using sdk = await connect(lease);
    await sdk.createSession({ character, race: "human", class: "warrior" });
    await play(sdk);
  } catch (error) {
    console.error(messageOf(error));
    Deno.exitCode = 1;
  }
}
