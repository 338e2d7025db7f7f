/** Session. Under MCP the character is in the world already, and the next tool call brings it back. */
import type {
  HealthResponse,
  SessionRequest,
  SessionResponse,
  TokenResponse,
} from "../../contract/routes.ts";
import { EventTimeoutError } from "../errors.ts";
import type { Game } from "../game.ts";
import { failure, type Outcome } from "../outcome.ts";
import { inWords } from "../receipts.ts";
import type { WaitOptions } from "../waiting.ts";

/** The game makes a player who is not resting wait 20 s. */
const LOGOUT_TIMEOUT_MS = 28_000;

/** `{ character, race, class, gender }`; a race or a class is an id or a name. */
export type Character = Omit<SessionRequest, "token">;

/** Enters the world, making the character if need be. It succeeds where the character is there already. */
export async function createSession(game: Game, character: Character = {}): Promise<SessionResponse> {
  const { link, events, state, signal } = game;
  const session = await link.request<SessionResponse>("POST", "/session", character, signal);
  await events.open();
  if (await events.until(() => state.inWorld && events.seq >= session.seq, { signal })) return session;
  throw new EventTimeoutError("The character entered the world, but its view did not arrive.");
}

/** Logs out as a player does, which can take 20 s. Fails with `in_combat` or `cancelled`. */
export async function logout(game: Game, options: WaitOptions = {}): Promise<Outcome<"logged_out">> {
  const heard = game.heardAfter(await game.act("logout", {}));
  const verdict = await game.events.until((): Outcome<"logged_out"> | undefined => {
    const refusal = heard.first("SMSG_LOGOUT_RESPONSE", ({ ok }) => !ok),
      end = heard.first("WB_SESSION_ENDED");
    if (refusal) return failure(refusal.reason, inWords(refusal.reason));
    if (heard.first("SMSG_LOGOUT_CANCEL_ACK")) return failure("cancelled", "The logout was called off.");
    if (end?.reason === "logout") return { ok: true, status: "logged_out" };
    return end && failure(end.reason, "The session ended before the server confirmed the logout.");
  }, { timeout: options.timeout ?? LOGOUT_TIMEOUT_MS, signal: game.signal });
  if (verdict) return verdict;
  throw new EventTimeoutError("The server has not confirmed the logout.");
}

/** Leaves at once, as closing the game does. */
export async function deleteSession({ link, signal }: Game): Promise<TokenResponse> {
  return await link.request("DELETE", "/session", {}, signal);
}

/** The bridge's protocol version and readiness. */
export async function health({ link, signal }: Game): Promise<HealthResponse> {
  return await link.request("GET", "/health", undefined, signal);
}
