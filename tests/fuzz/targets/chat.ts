/** Links in chat, and GM command lines made from each command's usage. */
import assert from "node:assert/strict";
import { Level } from "../../../lib/access.ts";
import type { Random } from "../../../lib/random.ts";
import { type CommandInfo, link, plainText } from "../../../world/features/gm/api.ts";
import { wordsOf } from "../../../world/features/gm/words.ts";
import { isSafeText } from "../../../world/features/chat/api.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { Content } from "../../../data/content/content.ts";
import { starterContent } from "../../../data/starter/content.ts";
import { Company, NAMES } from "../inputs/company.ts";
import { oddNumber, oddText, several, spoiltText } from "../inputs/values.ts";
import { REFUSED, type Target, type Trial } from "../trial.ts";

const MARKUP = [
  "|",
  "||",
  "|c",
  "|cffffffff",
  "|H",
  "|Hitem:",
  "|h",
  "|r",
  "[",
  "]",
  ":",
  ":0",
  '"',
  "'",
  " ",
  "\n",
];
const CONTENT = starterContent();
/** The table that an argument's name, or a link's kind, stands for. */
const TABLES: Readonly<Record<string, keyof Content>> = {
  item: "items",
  quest: "quests",
  spell: "spells",
  enchant: "spells",
  creature: "creatures",
  creature_entry: "creatures",
  entry: "creatures",
  object: "gameObjects",
  faction: "factions",
  template: "factionTemplates",
  skill: "skillLines",
  area: "areas",
  map: "maps",
  set: "itemSets",
};

export const target: Target = {
  quickCases: 2,
  play: (trial) => trial.number % 2 === 0 ? links(trial) : commands(trial),
};

function anyId(random: Random, kind: string): number {
  const table = CONTENT[TABLES[kind]] as ReadonlyMap<number, unknown> | undefined;
  return table?.size && random.chance(85) ? random.pick([...table.keys()]) : random.int(0, 12);
}

function anyLink(
  random: Random,
  kind: string = random.pick(["item", "quest", "enchant", "player", "tele"]),
): string {
  const more = { item: ":0:0:0", quest: ":5" }[kind] ?? "";
  return link(kind, `${anyId(random, kind)}${more}`, random.chance(80) ? "Name" : oddText(random));
}

async function links(trial: Trial): Promise<void> {
  const { random } = trial;
  for (let count = 0; count < 2000; count++) {
    const sound = several(
      random,
      1,
      4,
      () => random.chance(70) ? anyLink(random) : random.pick([" a ", "||"]),
    ).join("");
    const text = random.chance(1)
      ? spoiltText(random, random.pick(MARKUP), MARKUP).repeat(2000).slice(0, 10_000)
      : random.chance(75)
      ? spoiltText(random, sound, MARKUP)
      : sound;
    await trial.feed(text, () => {
      wordsOf(text);
      assert.doesNotMatch(plainText(text), /\p{Cc}/u);
      if (!isSafeText(CONTENT, text)) return REFUSED;
      // The client reads from bar to bar, and each link must have all its parts, in order.
      const escapes = text.match(/\|[^]?/g)?.map((each) => each[1] ?? "?").join("") ?? "";
      assert.match(escapes, /^(\||cHhhr)*$/);
    });
  }
}

function anyLine(random: Random, { name, args }: CommandInfo): string {
  const words = args.split(" ").filter((label) => label !== "" && (label[0] !== "[" || random.chance(60)));
  const line = [name, ...words.map((label) => anyArgument(random, label))].join(" ");
  return random.chance(15) ? spoiltText(random, line, MARKUP) : line;
}

function anyArgument(random: Random, usage: string): string {
  const label = random.pick(usage.replace(/[^\w/:]/g, "").split("/")),
    kind = label.split(":")[0].toLowerCase();
  if (random.chance(15)) {
    return random.pick([String(oddNumber(random)), `"${oddText(random)}"`, anyLink(random)]);
  }
  if (label === label.toLowerCase()) return label;
  if (/CHARACTER|PLAYER/.test(label)) return random.pick([...NAMES, link("player", "Bob", "Bob")]);
  if (/TIME|DELAY/.test(label)) {
    return several(random, 1, 3, () => oddNumber(random) + random.pick([..."smhd"])).join("");
  }
  if (kind in TABLES) return random.chance(20) ? anyLink(random, kind) : String(anyId(random, kind));
  if (/TEXT|SUBJECT|GUILD|NAME|PART|PLACE|REASON|MESSAGE|ACCOUNT|PASSWORD|ADDRESS/.test(label)) {
    return random.pick(["a", '"The Guild"', "TEST2", "192.0.2.1", anyLink(random), `"${oddText(random)}"`]);
  }
  return String(random.pick([random.int(0, 9), random.int(-60, 300), oddNumber(random), 2 ** 31 - 1]));
}

/** Ann is an administrator. Half of the lines are typed by her, and half come from the console. */
async function commands(trial: Trial): Promise<void> {
  const { random } = trial;
  await using company = await Company.gather(random, 2, Level.ADMINISTRATOR);
  const { realm, realm: { server }, clients } = company;
  // After these, she could not come back.
  const usable = server.commands.filter(({ name }) =>
    !/^(ban |account (delete|set|password)|character rename)/.test(name)
  );
  for (let count = 0; count < 250; count++) {
    const [ann] = clients, command = random.pick(random.chance(3) ? server.commands : usable);
    const line = anyLine(random, command).toWellFormed().replaceAll("\0", "");
    if (random.chance(20)) {
      ann.send(m.CMSG_SET_SELECTION, { target: random.pick(company.vocabularyOf(ann).guids) });
    }
    const outcome = await trial.feed(line, async () => {
      let isRefused = false;
      if (random.chance(50)) {
        const text = `.${line}`.slice(0, 3000).toWellFormed();
        ann.send(m.CMSG_MESSAGECHAT, { type: m.ChatType.SAY, language: m.Language.COMMON, text });
      } else {
        const actor = { name: "operator", level: Level.CONSOLE, on: random.pick([undefined, "Ann", "Bob"]) };
        void server.command(line, actor).then(({ ok }) => isRefused = !ok);
      }
      await company.pass(200);
      return isRefused ? REFUSED : true;
    });
    if (clients.every((each) => !each.isClosed && realm.playerOf(each))) continue;
    assert.match(
      line,
      /kick|ban|server|account|rename/,
      `It cost a connection, and was ${outcome ? "not " : ""}refused`,
    );
    return;
  }
}
