/** A bare connection in the world, with none of a game client's view. */
import type { Connection } from "../../../bridge/client/connection.ts";
import { withCharacterScreen } from "../../../bridge/client/login/character_screen.ts";
import type { ClientOptions } from "../../../bridge/client/options.ts";
import type { Pose } from "../../../lib/geometry.ts";
import * as m from "../../../world/protocol/messages/mod.ts";

export interface Entered {
  readonly connection: Connection;
  readonly name: string;
  readonly guid: bigint;
  readonly pose: Pose;
}

/** It is the name of the account, its password and its character. */
export function nameOf(index: number): string {
  return `Bench${[...String(index)].map((digit) => "abcdefghij"[Number(digit)]).join("x")}`;
}

export function enter(options: ClientOptions, index: number): Promise<Entered> {
  const name = nameOf(index);
  return withCharacterScreen(options, { account: name, password: name }, async (screen) => {
    const { character } = await screen.findOrCreate({ character: name, race: 1, class: 1 });
    const { connection } = screen, guid = BigInt(character.guid);
    connection.send(m.CMSG_PLAYER_LOGIN, { guid });
    const { pose } = await connection.next(m.SMSG_LOGIN_VERIFY_WORLD);
    screen.isLeft = true;
    return { connection, name, guid, pose };
  });
}
