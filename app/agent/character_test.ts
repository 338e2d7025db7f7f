import assert from "node:assert/strict";
import { checkCharacterName } from "../../world/rules/names.ts";
import { chooseCharacter, readWish } from "./character.ts";

const tess = { name: "Tess", race: "human", class: "mage" },
  bron = { name: "Bron", race: "human", class: "warrior" };
const choose = (flags, known = [tess, bron]) => chooseCharacter(readWish(flags), known);

Deno.test("with no wish, an agent plays its last character, or a new human warrior whose name is legal", () => {
  assert.equal(choose({}), tess);
  for (let count = 0; count < 200; count++) {
    const { name, ...kind } = choose({}, []);
    assert.deepEqual(kind, { race: "human", class: "warrior" });
    assert.equal(checkCharacterName(name), name);
  }
});

Deno.test("a name, a race or a class finds the character that fits, in any letter case", () => {
  assert.equal(choose({ character: "bRON" }), bron);
  assert.equal(choose({ class: "Warrior" }), bron);
  assert.equal(choose({ race: "1", class: "8" }), tess);
  assert.deepEqual(choose({ character: "ela", race: "Night-Elf", class: "druid" }), {
    name: "Ela",
    race: "night elf",
    class: "druid",
  });
});

Deno.test("a wish that cannot be met says why", () => {
  assert.throws(() => choose({ character: "Tess", class: "warrior" }), /Tess is a human mage/);
  assert.throws(() => choose({ character: "R2D2" }), /2 to 12 letters/);
  assert.throws(() => choose({ race: "murloc" }), /one of human, orc/);
  assert.throws(() => choose({ class: "6" }), /one of warrior, paladin/);
});
