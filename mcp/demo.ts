/** A scripted agent that finishes its first quest through the MCP tools alone, and says what it sees and does. */
import type { Client } from "@modelcontextprotocol/sdk/client";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types";
import type { QuestLogEntry } from "../bridge/contract/view.ts";
import { UserError } from "../lib/errors.ts";

const MAX_FIGHTS = 20;

export type Narrate = (line: string) => void;

/** Resolves once the quest is handed in, and rejects with a `UserError` where the game says no. */
export async function playDemo(client: Pick<Client, "callTool">, narrate: Narrate): Promise<void> {
  const agent = new Demo(client, narrate);
  await agent.show("I look around.", "state_summary");
  const { questId, title, summary } = await agent.takeQuest();
  narrate(`\nThe quest is "${title}": ${summary}`);
  for (let fights = 1; !await agent.fightFor(questId); fights++) {
    if (fights === MAX_FIGHTS) throw new UserError(`The quest is not done after ${MAX_FIGHTS} fights.`);
  }
  await agent.handIn(questId);
  await agent.show("I note it for next time.", "write_scratchpad", { content: `Finished "${title}".` });
  await agent.show("I look around again.", "state_summary");
  narrate(`\nThe quest "${title}" is complete.`);
}

class Demo {
  constructor(readonly client: Pick<Client, "callTool">, readonly narrate: Narrate) {}

  async takeQuest(): Promise<QuestLogEntry> {
    await this.#run("Someone offers a quest, so I walk over.", [
      'const giver = state.closest({ questGiver: "available" });',
      "await sdk.moveTo(giver);",
    ]);
    return await this.#run("I take it.", [
      "const { questId, title, summary } = (await sdk.acceptQuestFrom(giver)).quest;",
      "({ questId, title, summary });",
    ]);
  }

  /** Says whether the quest is ready to hand in. */
  async fightFor(questId: number): Promise<boolean> {
    await this.#run("I find the nearest of those that the quest names.", [
      `const { entry } = state.quest(${questId}).objectives.find((objective) => !objective.done);`,
      "const foe = await sdk.waitForNearby({ entry, alive: true }, { timeout: 25_000 });",
      "({ name: foe.name, level: foe.level, distance: foe.distance });",
    ]);
    await this.#run("I walk up to it.", ["await sdk.moveTo(foe);"]);
    await this.#run("I fight.", ["await sdk.killTarget(foe);"], "timeout");
    const { complete } = await this.#run<{ complete: boolean }>(
      "I search the body, and look at my quest log.",
      [
        "const { items = [] } = await sdk.lootCorpse(foe);",
        `const { complete, objectives } = state.quest(${questId});`,
        "({ items, complete, progress: objectives.map((o) => `${o.text} ${o.have}/${o.required}`) });",
      ],
    );
    return complete;
  }

  async handIn(questId: number): Promise<void> {
    await this.#run("That is all of them. I walk back.", ["await sdk.moveTo(giver);"]);
    await this.#run("I hand the quest in.", [`await sdk.turnInQuest(giver, ${questId});`]);
  }

  /** Calls a tool, tells the call and its result, and gives the result's first block. */
  async show(thought: string, name: string, args: Record<string, string> = {}): Promise<string> {
    this.narrate(`\n${thought}\n${indented([name, ...Object.values(args)].join("\n"), "  > ")}`);
    const { content, isError } = await this.client.callTool({ name, arguments: args }) as CallToolResult;
    const texts = content.flatMap((block) => block.type === "text" ? block.text : []);
    this.narrate(indented(texts.join("\n"), "    "));
    if (isError) throw new UserError(`${name} failed: ${texts[0]}`);
    return texts[0];
  }

  /** Runs a snippet, and runs it again for as long as its status is `repeatOn`. */
  async #run<Value>(thought: string, lines: readonly string[], repeatOn?: string): Promise<Value> {
    for (let tries = 1;; tries++) {
      const value = JSON.parse(await this.show(thought, "run_snippet", { code: lines.join("\n") }));
      if (value.ok !== false) return value;
      if (value.status !== repeatOn || tries === MAX_FIGHTS) {
        throw new UserError(`${value.status}: ${value.hint}`);
      }
    }
  }
}

function indented(text: string, margin: string): string {
  return text.replace(/^/gm, margin);
}
