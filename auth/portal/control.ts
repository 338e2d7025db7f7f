/** The control plane's routes for who may register. They hold for every portal of the database, at once. */
import { z } from "zod";
import { Level } from "../../lib/access.ts";
import { answer, handle, type Handled, Refusal, route } from "../../lib/control/route.ts";
import { limit, line, whole } from "../../lib/control/fields.ts";
import { DAY_MS } from "../../lib/time.ts";
import { type Registration, REGISTRATION_MODES } from "./options.ts";
import type { Admission, Invitation } from "./store/admission.ts";

const level = Level.ADMINISTRATOR;
/** Leaves it to each portal's `portal.registration`. */
const UNCHOSEN = "settings";
export const MODES = [...REGISTRATION_MODES, UNCHOSEN] as const;

export interface Chosen {
  readonly registration: Registration | typeof UNCHOSEN;
}

export const SHOW_REGISTRATION = route({
  method: "GET",
  path: "/portal/registration",
  level,
  summary: "Says who may register.",
  input: z.strictObject({}),
  answer: answer<Chosen>(),
});

export const SET_REGISTRATION = route({
  method: "POST",
  path: "/portal/registration/set",
  level,
  summary: "Chooses who may register.",
  input: z.strictObject({ registration: z.enum(MODES, `Registration is one of ${MODES.join(", ")}.`) }),
  answer: answer<Chosen>(),
  audit: ({ registration }) => ({ targets: [], detail: registration }),
});

export const LIST_INVITATIONS = route({
  method: "GET",
  path: "/portal/invitations",
  level,
  summary: "Lists invitations, newest first.",
  input: z.strictObject({ limit }),
  answer: answer<Invitation[]>(),
});

export const INVITE = route({
  method: "POST",
  path: "/portal/invite",
  level,
  summary: "Makes an invitation.",
  input: z.strictObject({
    note: line("A note", 200).default(""),
    uses: whole("The number of uses", 1, 10_000).default(1),
    days: whole("The number of days", 1, 3650).default(14),
  }),
  answer: answer<Invitation>(),
  audit: ({ note, uses, days }) => ({ targets: [], detail: `${uses} uses, ${days} days: ${note}` }),
});

export const REVOKE_INVITATION = route({
  method: "POST",
  path: "/portal/revoke",
  level,
  summary: "Ends an invitation. The accounts that it made stay.",
  input: z.strictObject({ code: line("A code", 100) }),
  answer: answer<{ isRevoked: true }>(),
  audit: ({ code }) => ({ targets: [], detail: `${code.slice(0, 4)}…` }),
});

export function portalRoutes(admission: Admission): Handled[] {
  return [
    handle(SHOW_REGISTRATION, async () => ({ registration: await admission.chosen() ?? UNCHOSEN } as const)),
    handle(SET_REGISTRATION, async ({ registration }) => {
      await admission.choose(registration === UNCHOSEN ? undefined : registration);
      return { registration };
    }),
    handle(LIST_INVITATIONS, ({ limit }) => admission.invitations(limit)),
    handle(INVITE, ({ note, uses, days }) => admission.invite(note, uses, days * DAY_MS)),
    handle(REVOKE_INVITATION, async ({ code }) => {
      if (!await admission.revoke(code)) throw new Refusal(404, "There is no invitation with that code.");
      return { isRevoked: true } as const;
    }),
  ];
}
