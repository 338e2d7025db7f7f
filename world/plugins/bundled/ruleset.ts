import { command, defineCreature, type Events, type Manifest, on, type Player, world } from "mangosaur";

export const manifest: Manifest = {
  name: "ruleset",
  description: "Each character chooses Normal, Boosted, Hardcore or Self-Found, from a keeper at its start.",
  capabilities: ["rules", "commands", "creatures"],
};

const BOOST = 3;

const RULESETS = {
  "Normal": "The game as it is.",
  "Boosted": `You gain ${BOOST} times the experience.`,
  "Hardcore": "You have one life. Nothing brings you back.",
  "Self-Found": "No trade, mail or auctions, and of a group's loot only what your quests need.",
};
type Ruleset = keyof typeof RULESETS;

/** These are open only to a character that is known to have kept them from its first step. */
const VOWS: readonly Ruleset[] = ["Hardcore", "Self-Found"];

function rulesetOf(player: Player): Ruleset | undefined {
  return player.storage.get("ruleset");
}

function choicesOf(player: Player): Ruleset[] {
  if (rulesetOf(player)) return [];
  const isFresh = player.storage.get("isFresh") && player.level === 1;
  return (Object.keys(RULESETS) as Ruleset[]).filter((name) => isFresh || !VOWS.includes(name));
}

function choose(player: Player, name: Ruleset): string {
  player.storage.set("ruleset", name);
  player.storage.delete("isFresh");
  player.save();
  return `Your ruleset is ${name}, for good. ${RULESETS[name]}`;
}

function spoil(player: Player): void {
  if (!player.storage.get("isFresh")) return;
  player.storage.delete("isFresh");
  player.tell(`${VOWS.join(" and ")} are no longer open to you.`);
}

defineCreature({
  key: "keeper",
  name: "Oathkeeper Marrow",
  title: "Rulesets",
  at: world.starts.map(({ map, x, y, z, orientation }) => ({
    map,
    x: x + 2,
    y: y + 2,
    z,
    orientation: orientation + Math.PI,
  })),
});

on("login", ({ player, isNew }) => {
  if (!isNew) return;
  player.storage.set("isFresh", true);
  player.tell(
    "Choose your ruleset from Oathkeeper Marrow, before you deal with others, die or gain a level.",
  );
});

on("gossip", ({ player, creature, menu }) => {
  if (creature.key !== "keeper") return;
  const own = rulesetOf(player);
  menu.text = own
    ? `Your ruleset is ${own}. ${RULESETS[own]}`
    : "How will you live, $N? You choose only once.";
  for (const name of choicesOf(player)) {
    menu.submenu(name, (page) => {
      page.text = RULESETS[name];
      page.option(`I choose ${name}, for good.`, () => player.tell(choose(player, name)));
    });
  }
});

command(
  "ruleset",
  { help: "Shows your ruleset, or with its name chooses one for good." },
  ({ player, text }) => {
    const own = rulesetOf(player), choices = choicesOf(player);
    if (own) return `Your ruleset is ${own}. ${RULESETS[own]}`;
    const named = choices.find((name) => name.toLowerCase() === text.trim().toLowerCase().replace(" ", "-"));
    return named ? choose(player, named) : `Choose for good, with .ruleset NAME: ${choices.join(", ")}.`;
  },
);

on("experience", (event) => {
  if (rulesetOf(event.player) === "Boosted") event.amount *= BOOST;
});

on("death", ({ player }) => {
  spoil(player);
  if (rulesetOf(player) !== "Hardcore") return;
  player.save();
  world.announce(`${player.name} has fallen for good, at level ${player.level}.`);
});

on("resurrect", ({ player, veto }) => {
  if (rulesetOf(player) === "Hardcore") veto("You had one life.");
});

/** `isDone` is false while the deed may still come to nothing, as a trade that another has only proposed. */
function dealing(
  { player, veto }: Pick<Events["trade"], "player" | "veto">,
  reason?: string,
  isDone = true,
): void {
  if (rulesetOf(player) === "Self-Found") veto(reason);
  else if (isDone) spoil(player);
}

on("trade", (event) => dealing(event, "The self-found do not trade.", event.isClosing));
on("mailSend", (event) => dealing(event, "The self-found send no mail."));
on(
  "mailTake",
  (event) => event.from === "game" || dealing(event, "The self-found take nothing from others."),
);
on("auction", (event) => dealing(event, "The self-found use no auction house."));
on("groupLoot", (event) => event.isForQuest || dealing(event));
