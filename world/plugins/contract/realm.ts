/** The object `world`. */
import { z } from "zod";
import { utf8 } from "../../../lib/bytes.ts";
import { findPlayer, tellSystem } from "../../features/chat/api.ts";
import { MAIL_LIMITS } from "../../protocol/messages/mail.ts";
import { placeOf } from "../../rules/places.ts";
import { mail, stacksOf } from "./goods.ts";
import { COSTS } from "./limits.ts";
import { findItem, itemInfo, itemNamed, placeAt, spellInfo, spoken } from "./lookups.ts";
import { type Members, method, property } from "./member.ts";
import * as v from "./values.ts";

const within = (bytes: number): z.ZodString =>
  z.string().refine((text) => utf8(text).length <= bytes, `must be at most ${bytes} bytes`);

const letter = z.strictObject({
  subject: within(MAIL_LIMITS.subjectBytes),
  body: within(MAIL_LIMITS.bodyBytes).default(""),
  item: v.itemName.optional(),
  count: v.count.default(1),
  money: v.copper.default(0),
}).meta({ id: "Letter" });

export const WORLD: Members<undefined> = {
  players: property(
    z.array(v.player),
    "All who are in the world.",
    (_, { world }) => [...world.players.keys()],
  ),
  starts: property(
    z.array(v.place),
    "Each place where new characters begin.",
    (
      _,
      { world },
    ) => [
      ...new Map(world.content.playerStarts.map(({ place }) => [`${place.x} ${place.y}`, place])).values(),
    ],
  ),
  player: method({
    help: "One who is in the world, by its name in any letter case.",
    args: { name: v.text },
    gives: v.player.optional(),
    run: ({ world }, _, { name }) => findPlayer(world, name)?.session.character.id,
  }),
  item: method({
    help: "Undefined where the realm's content has none.",
    args: { item: v.itemName },
    gives: v.item.optional(),
    run({ world }, _, { item }): z.output<typeof v.item> | undefined {
      const found = findItem(world, item);
      return found && itemInfo(found);
    },
  }),
  spell: method({
    help: "Likewise.",
    args: { spell: v.id },
    gives: v.spell.optional(),
    run({ world }, _, { spell }): z.output<typeof v.spell> | undefined {
      const found = world.content.spells.get(spell);
      return found && spellInfo(found);
    },
  }),
  announce: method({
    help: "Writes into everyone's chat box.",
    args: { text: v.text },
    run(call, _, { text }): void {
      const { world } = call, shown = spoken(call, text, world.players.size);
      call.effect(() => world.players.forEach((player) => tellSystem(world, player, shown)));
    },
  }),
  mail: method({
    help:
      "Sends a letter that arrives at once. False where there is no such character, or its mailbox is full.",
    args: { to: v.text, letter },
    gives: z.boolean(),
    needs: "items",
    run(call, _, { to, letter: { item, count, money, ...words } }): boolean {
      const { world } = call, recipient = world.roster.named(to.normalize("NFC"));
      const [first, ...others] = item === undefined ? [] : stacksOf(call, itemNamed(world, item), count);
      return recipient !== undefined && mail(call, recipient.id, words, [{ ...first, money }, ...others]);
    },
  }),
  summon: method({
    help: "Brings a creature, by its entry or by this plugin's key, to a place or to where someone stands.",
    args: {
      creature: z.union([v.id, v.label]),
      at: z.union([v.destination, v.unit]),
      seconds: v.seconds.min(1).default(300),
    },
    needs: "creatures",
    run(call, _, { creature, at, seconds }): void {
      const { world, caller: { creations } } = call, entry = creations.entryOf(creature);
      const place = typeof at === "object" ? placeAt(world, at) : placeOf(call.unit(at));
      const near = typeof at === "object" ? call.map : call.unit(at).map;
      const map = near?.id === place.map ? near : world.map(place.map);
      call.burn(COSTS.upheaval);
      call.effect(() => call.deeds.push(() => creations.summon(entry, map, place, 1000 * seconds)));
    },
  }),
};
