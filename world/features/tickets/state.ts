import { Component, Resource } from "../../kernel/component.ts";
import { Allowance } from "../chat/api.ts";

/** Whether requests for help are taken. As in CMaNGOS, a restart opens it again. */
export const queue = new Resource(() => ({ isOpen: true }));

/** What a game master wants to be told, and has been: the time of each unread ticket's last change. */
export const watch = new Component(() => ({ isOn: true, announced: new Map<number, number>() }));

/** Each is a query. */
export const queries = new Allowance(20);
