/** Having a player choose another name, which the client asks for at the character screen. */
import { characterRenamed } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import type { World } from "../../kernel/world.ts";
import { HighGuid, makeGuid } from "../../protocol/guid.ts";
import { SMSG_INVALIDATE_PLAYER } from "../../protocol/messages/characters.ts";
import { tellSystem } from "../chat/api.ts";
import { character, type Command, command, Level, withAccountOf } from "../gm/api.ts";

/** By character id. It holds the name that must go, so the new name alone ends it, whenever the world stops. */
const REFUSED_NAMES: PartFormat<{ readonly name: string }> = {
  name: "refused name",
  version: 1,
  shape: { name: String },
};

export function mustRename({ records }: World, { id, name }: CharacterIdentity): boolean {
  return records.of(REFUSED_NAMES).get(id)?.name === name;
}

export function renaming(world: World): void {
  const refused = world.records.of(REFUSED_NAMES);
  world.on(characterRenamed, (id) => {
    refused.delete(id);
    const guid = makeGuid(HighGuid.PLAYER, id);
    for (const player of world.players.values()) world.send(player, SMSG_INVALIDATE_PLAYER, { guid });
  });
}

export const RENAMING: readonly Command[] = [
  command({
    name: "character rename",
    level: Level.GAME_MASTER,
    args: { character },
    help: "Has the client ask for another name at a character's next login.",
    run: (call, { character }) =>
      withAccountOf(call, character, () => {
        const { world } = call, { id, name } = character, player = world.players.get(id);
        world.records.of(REFUSED_NAMES).set(id, { name });
        if (player) tellSystem(world, player, "You must choose another name at your next login.");
        call.say(`${name} must choose another name at the next login.`);
      }),
  }),
];
