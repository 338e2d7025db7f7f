import type { EventData } from "../contract/events.ts";

/** The contract's events, less what concerns the bridge's stream rather than the game. */
export interface ClientEventData extends Omit<EventData, "WB_SESSION_STATE" | "WB_GAP"> {
  WB_SESSION_STATE: Omit<EventData["WB_SESSION_STATE"], "run">;
}

export type ClientEventName = keyof ClientEventData;

export type ClientEvent = {
  [Name in ClientEventName]: {
    readonly opcode: Name;
    readonly opcodeId: number;
    readonly data: ClientEventData[Name];
  };
}[ClientEventName];
