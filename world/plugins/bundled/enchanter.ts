import { defineCreature, type Manifest, on, world } from "mangosaur";

export const manifest: Manifest = {
  name: "enchanter",
  description: "An enchanter at each start puts any lasting enchantment on what a character wears.",
  capabilities: ["creatures", "items"],
};

/** In copper. */
const PRICE: number = 0;

defineCreature({
  key: "enchanter",
  name: "Glimmer Vane",
  title: "Enchanter",
  at: world.starts.map(({ map, x, y, z, orientation }) => ({
    map,
    x: x + 3,
    y,
    z,
    orientation: orientation + Math.PI,
  })),
});

on("gossip", ({ player, creature, menu }) => {
  if (creature.key !== "enchanter") return;
  const worn = player.equipment.map((each) => ({ ...each, recipes: player.enchantmentsFor(each.slot) }))
    .filter(({ recipes }) => recipes.length > 0);
  menu.text = worn.length > 0 ? "What shall I improve, $N?" : "You wear nothing that I can improve, $N.";
  for (const { slot, item, recipes } of worn) {
    menu.submenu(`${item.name} (${slot})`, (page) => {
      page.text = "It takes the place of any enchantment that is there.";
      // Some recipes share a name, and of those the last is offered.
      for (const [name, id] of new Map(recipes.map(({ id, name }) => [name, id]))) {
        page.option(name, () => {
          if (!player.takeMoney(PRICE)) return player.notify("You cannot pay for that.");
          player.enchant(slot, id);
          player.tell(`${item.name} now has ${name}.`);
        });
      }
    });
  }
});
