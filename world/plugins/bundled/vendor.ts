import { defineCreature, type Manifest, on, world } from "mangosaur";

export const manifest: Manifest = {
  name: "vendor",
  description: "A quartermaster at each start hands out consumables, reagents and world buffs for free.",
  capabilities: ["creatures", "players"],
};

// Each list has those of the real world, and then those of the starter valley. What a realm lacks is left out.
const CONSUMABLES = [
  ["Minor", "Lesser", "Greater", "Superior", "Major"].flatMap((
    size,
  ) => [`${size} Healing Potion`, `${size} Mana Potion`]),
  ["Healing Potion", "Mana Potion", "Free Action Potion", "Swiftness Potion", "Heavy Runecloth Bandage"],
  ["Elixir of the Mongoose", "Elixir of Giants", "Greater Arcane Elixir", "Elixir of Superior Defense"],
  ["Flask of the Titans", "Flask of Supreme Power", "Flask of Distilled Wisdom"],
  ["Tough Hunk of Bread", "Moist Cornbread", "Homemade Cherry Pie"],
  ["Refreshing Spring Water", "Melon Juice", "Moonberry Juice", "Morning Glory Dew"],
  ["Barley Bannock", "Flask of Brook Water", "Yarrow Draught", "Double Yarrow Draught", "Bluebell Cordial"],
];
const REAGENTS = [
  [
    "Arcane Powder",
    "Rune of Teleportation",
    "Rune of Portals",
    "Light Feather",
    "Holy Candle",
    "Sacred Candle",
  ],
  ["Symbol of Divinity", "Symbol of Kings", "Ankh", "Shiny Fish Scales", "Fish Oil", "Flash Powder"],
  ["Wild Berries", "Wild Thornroot", "Maple Seed", "Stranglethorn Seed", "Ashwood Seed", "Hornbeam Seed"],
  ["Ironwood Seed", "Infernal Stone", "Demonic Figurine", "Blinding Powder"],
  ["Pinch of Goose Down"],
];
/** The dragonslayer's cry, Zandalar, the warchief, a songflower, and the three of Dire Maul. */
const WORLD_BUFFS = [22888, 24425, 16609, 15366, 22817, 22818, 22820];
const VALLEY_BUFFS = [40502];

const found = (ids: number[]): number[] => ids.filter((id) => world.spell(id));
const buffs = found(WORLD_BUFFS).length > 0 ? found(WORLD_BUFFS) : found(VALLEY_BUFFS);

defineCreature({
  key: "quartermaster",
  name: "Quartermaster Gratis",
  title: "Supplies and Blessings",
  sells: [...CONSUMABLES, ...REAGENTS].flat().filter((name) => world.item(name)).map((item) => ({
    item,
    price: 0,
  })),
  at: world.starts.map(({ map, x, y, z, orientation }) => ({
    map,
    x: x + 2,
    y: y - 2,
    z,
    orientation: orientation + Math.PI,
  })),
});

on("gossip", ({ player, creature, menu }) => {
  if (creature.key !== "quartermaster") return;
  menu.text = "Take what you need, $N. It costs nothing, and nobody will buy it from you.";
  menu.option("Give me the world's blessings.", () => {
    if (player.isInCombat) return player.notify("Not in the middle of a fight.");
    for (const spell of buffs) player.addAura(spell);
  });
});
