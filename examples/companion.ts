/** Answers whispers: "come", "where" and "bye". docs/sdk.md says how to run it. */
import type { Sdk } from "../bridge/sdk/mod.ts";
import { playFromCommandLine } from "./enter.ts";

const AN_HOUR_MS = 3_600_000;

export async function keepCompany(sdk: Sdk): Promise<void> {
  let sinceSeq = sdk.events.seq;
  await sdk.say('Whisper me "come", "where" or "bye".');
  while (true) {
    // `sinceSeq` catches the whispers that came while the last one was being answered.
    const line = await sdk.waitForChat(({ kind }) => kind === "whisper", { sinceSeq, timeout: AN_HOUR_MS });
    const wish = line.message.trim().toLowerCase(), answer = await grant(sdk, wish, line.senderGuid);
    if (line.senderName) await sdk.whisper(line.senderName, answer);
    if (wish === "bye") return;
    sinceSeq = line.seq;
  }
}

async function grant(sdk: Sdk, wish: string, friend: string): Promise<string> {
  const { area, position: { x, y } } = sdk.state.self;
  switch (wish) {
    case "come": {
      const walk = await sdk.moveTo(friend);
      return walk.ok ? "Here I am." : `I cannot: ${walk.status}.`;
    }
    case "where":
      return `In ${area.name}, at x ${Math.round(x)}, y ${Math.round(y)}.`;
    case "bye":
      return "Farewell.";
    default:
      return 'I know "come", "where" and "bye".';
  }
}

if (import.meta.main) await playFromCommandLine(keepCompany);
