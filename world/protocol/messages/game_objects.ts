/** Using game objects, and walking into area triggers. */
import { u32 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const GameObjectFlag = {
  IN_USE: 0x1,
  LOCKED: 0x2,
  FOR_QUESTS: 0x4,
  TRANSPORT: 0x8,
  NO_INTERACTION: 0x10,
  STAYS: 0x20,
} as const;
export const GameObjectDynamicFlag = { ACTIVE: 0x1, SPARKLING: 0x8 } as const;
export const GameObjectState = { OPEN: 0, READY: 1, BROKEN: 2 } as const;

export const CMSG_GAMEOBJ_USE = fromClient("CMSG_GAMEOBJ_USE", { guid });
export const SMSG_GAMEOBJECT_PAGETEXT = fromServer("SMSG_GAMEOBJECT_PAGETEXT", { guid });
export const SMSG_GAMEOBJECT_CUSTOM_ANIM = fromServer("SMSG_GAMEOBJECT_CUSTOM_ANIM", {
  guid,
  animation: u32,
});
export const SMSG_FISH_NOT_HOOKED = fromServer("SMSG_FISH_NOT_HOOKED", {});
export const SMSG_FISH_ESCAPED = fromServer("SMSG_FISH_ESCAPED", {});
export const CMSG_AREATRIGGER = fromClient("CMSG_AREATRIGGER", { trigger: u32 });
