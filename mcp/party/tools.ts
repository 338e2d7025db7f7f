import { z } from "zod";
import { eventRenderer } from "../feed.ts";
import { type Reply, type Tool, tool } from "../hooks.ts";
import { describeCharacter, mergedFeed, rollUp } from "./overview.ts";
import type { Party } from "./party.ts";

const MAX_WORD_CHARS = 24;
const name = z.string().min(1).max(MAX_WORD_CHARS);
const idOrName = z.union([z.int(), name]);

interface Widening {
  /** Added to the tool's description. */
  readonly note: string;
  /** Answers a call that names nobody. Without it, that call is for the first character. */
  forAll?(party: Party, args: Record<string, unknown>): string;
}

const FOR_THE_FIRST = "It is for your first character, unless `character` names another.";

/** The tools that take a `character`. */
const WIDENINGS: Readonly<Record<string, Widening>> = {
  run_snippet: {
    note:
      "sdk, state and events are those of `character`, or else of your first character, also in what the " +
      "snippet leaves running. chars.Name has the sdk, state and events of each who is logged in.",
  },
  recent_events: {
    note: "Without `character`: the events of all, each with who heard it.",
    forAll: (party, { limit, includeMovement }) =>
      mergedFeed(party, Number(limit), Boolean(includeMovement), eventRenderer(party.host.hooks)),
  },
  state_summary: { note: "Without `character`: one line for each of your characters.", forAll: rollUp },
  start_routine: { note: FOR_THE_FIRST },
  stop_routine: { note: FOR_THE_FIRST },
};

export function partyInstructions({ options }: Party): string {
  return `You may play up to ${options.maxCharacters} characters at once: see login_character.`;
}

export function withParty(tools: readonly Tool[], party: Party): Tool[] {
  return [
    ...tools.map((each) => each.name in WIDENINGS ? widened(each, WIDENINGS[each.name], party) : each),
    loginCharacter(party),
    logoutCharacter(party),
    listCharacters(party),
  ];
}

function widened(plain: Tool, { note, forAll }: Widening, party: Party): Tool {
  return tool({
    ...plain,
    description: `${plain.description}\n${note}`,
    parameters: { ...plain.parameters, character: name.optional().describe("One who is logged in.") },
    async run({ character: typed, ...args }, { signal }): Promise<Reply> {
      const [character, player] = await party.find(typed);
      if (typed === undefined && forAll) return { text: forAll(party, args) };
      const { sdk } = await player.inWorld();
      return await plain.run(args, { signal, character, sdk: () => Promise.resolve(sdk) });
    },
  });
}

function loginCharacter(party: Party): Tool {
  return tool({
    name: "login_character",
    description:
      "Brings another character into the world, on an account of its own. A new one needs `race` " +
      "and `class`. Your characters are not grouped until one invites the others.",
    parameters: {
      name: name.describe("2 to 12 letters."),
      race: idOrName.optional().describe("A name or an id."),
      class: idOrName.optional().describe("A name or an id."),
      gender: z.int().min(0).max(1).optional().describe("0 is male, and 1 female."),
    },
    async run({ race, class: class_, ...rest }): Promise<Reply> {
      const { sdk } = await party.logIn({ ...rest, race: race?.toString(), class: class_?.toString() });
      return { text: `Logged in: ${describeCharacter(sdk.state)}` };
    },
  });
}

function logoutCharacter(party: Party): Tool {
  return tool({
    name: "logout_character",
    description: "Takes a character out of the world and stops its routines, which makes room for another. " +
      "login_character brings it back as it was. Your first character stays.",
    parameters: { character: name },
    run: async ({ character }) => ({ text: `${await party.logOut(character)} is logged out.` }),
  });
}

function listCharacters(party: Party): Tool {
  return tool({
    name: "list_characters",
    description: "Who is logged in, how many may be, and who else of yours can be.",
    parameters: {},
    readOnly: true,
    async run(): Promise<Reply> {
      await party.find();
      const away = (await party.options.roster.known()).filter(({ name }) => !party.players.has(name))
        .map(({ name, race, class: class_ }) => `${name} (${race} ${class_})`);
      return { text: `${rollUp(party)}\nLogged out: ${away.join(", ") || "nobody"}` };
    },
  });
}
