/** Homes, portals, mounts, far sight, and the dangers of the land. */
import { bool8, i32, sizedCString, u32, u8 } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const SMSG_BINDER_CONFIRM = fromServer("SMSG_BINDER_CONFIRM", { innkeeper: guid });
export const CMSG_BINDER_ACTIVATE = fromClient("CMSG_BINDER_ACTIVATE", { innkeeper: guid });
export const SMSG_PLAYERBOUND = fromServer("SMSG_PLAYERBOUND", { binder: guid, area: u32 });
export const SMSG_AREA_TRIGGER_MESSAGE = fromServer("SMSG_AREA_TRIGGER_MESSAGE", { text: sizedCString });

export const CMSG_MOUNTSPECIAL_ANIM = fromClient("CMSG_MOUNTSPECIAL_ANIM", {});
export const SMSG_MOUNTSPECIAL_ANIM = fromServer("SMSG_MOUNTSPECIAL_ANIM", { guid });

export const Hazard = { FATIGUE: 0, DROWNING: 1, FALL: 2, LAVA: 3 } as const;
export const SMSG_ENVIRONMENTAL_DAMAGE_LOG = fromServer("SMSG_ENVIRONMENTAL_DAMAGE_LOG", {
  guid,
  hazard: u8,
  damage: u32,
  absorbed: u32,
  resisted: u32,
});

export const MirrorTimer = { FATIGUE: 0, BREATH: 1 } as const;
/** A bar that the client draws, which changes by `rate` milliseconds in each that passes. */
export const SMSG_START_MIRROR_TIMER = fromServer("SMSG_START_MIRROR_TIMER", {
  timer: u32,
  leftMs: u32,
  fullMs: u32,
  rate: i32,
  isPaused: bool8,
  spell: u32,
});
export const SMSG_STOP_MIRROR_TIMER = fromServer("SMSG_STOP_MIRROR_TIMER", { timer: u32 });

export const CMSG_FAR_SIGHT = fromClient("CMSG_FAR_SIGHT", { isOn: bool8 });
