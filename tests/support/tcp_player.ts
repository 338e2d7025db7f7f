/** A game client for realms that run as processes, over TCP and in real time. */
import { type GameClient, logIn } from "../../bridge/client/game_client.ts";
import type { ClientOptions } from "../../bridge/client/options.ts";
import { openClientData } from "../../data/client/open.ts";
import { prepareStarterData } from "../../data/starter/prepare.ts";
import { systemClock as clock } from "../../lib/clock.ts";
import type { Address } from "../../lib/net/network.ts";
import { tcp as network } from "../../lib/net/tcp.ts";
import { DATA_FOLDER } from "./realm.ts";

export interface Entry {
  readonly auth: Address;
  readonly account: string;
  readonly password: string;
  readonly character: string;
  readonly realm?: string;
  readonly allowGm?: () => boolean;
}

/** Enters the world, as a new human warrior if need be. */
export async function enterOverTcp({ auth, realm, ...login }: Entry): Promise<GameClient> {
  return await logIn({ ...await optionsOverTcp(auth), realm }, { ...login, race: 1, class: 1 });
}

export async function optionsOverTcp(auth: Address): Promise<ClientOptions> {
  await prepareStarterData(DATA_FOLDER);
  return { network, clock, clientData: await openClientData(DATA_FOLDER), auth };
}
