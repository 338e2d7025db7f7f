import { counted } from "../../../lib/words.ts";
import * as routes from "../../../auth/portal/control.ts";
import { formatTime } from "../../../auth/tickets/describe.ts";
import { type AdminCommands, table } from "../command.ts";

type Mode = routes.Chosen["registration"];

const MEANINGS: Readonly<Record<Mode, string>> = {
  open: "Registration is open to anyone.",
  invitation: "Registration is by invitation. Make one with `admin portal invite`.",
  closed: "Registration is closed. `admin account create` still makes accounts.",
  settings: "Registration follows the setting portal.registration, which is open unless you have set it.",
};

export const portalCommands: AdminCommands = (parent, act) => {
  const portal = parent.command("portal").description("Choose who may register on the web site, and invite.");

  portal.command("registration")
    .description("Show or choose who may register. It holds at once, for every portal, over their settings.")
    .argument("[mode]", routes.MODES.join(", "))
    .action(act(async (admin, registration: Mode | undefined) => {
      const result = registration === undefined
        ? await admin.auth(routes.SHOW_REGISTRATION, {})
        : await admin.auth(routes.SET_REGISTRATION, { registration });
      return { result, text: MEANINGS[result.registration] };
    }));

  portal.command("invite")
    .description("Make an invitation, for when registration is by invitation.")
    .argument("[note...]", "whom it is for")
    .option("--uses <count>", "how many accounts it makes", "1")
    .option("--days <count>", "how long it holds", "14")
    .action(act(async (admin, note: string[], { uses, days }: { uses: string; days: string }) => {
      const result = await admin.auth(routes.INVITE, { note: note.join(" "), uses, days });
      const text =
        `${result.code} makes ${counted(result.uses, "account")}, until ${formatTime(result.expiresAt)}.\n` +
        `As a link, it is the portal's address with /register?invitation=${result.code}`;
      return { result, text };
    }));

  portal.command("invitations")
    .description("List the invitations, newest first, and who used them.")
    .option("--limit <count>", "how many at most, up to 1000", "100")
    .action(act(async (admin, { limit }: { limit: string }) => {
      const result = await admin.auth(routes.LIST_INVITATIONS, { limit });
      const rows = result.map(({ code, state, uses, usedBy, expiresAt, note }) => [
        code,
        state,
        `${usedBy.length} of ${uses}`,
        formatTime(expiresAt),
        note,
        usedBy.join(" "),
      ]);
      const heads = ["CODE", "STATE", "USED", "UNTIL", "NOTE", "ACCOUNTS"];
      return { result, text: table(heads, rows, "There are no invitations.") };
    }));

  portal.command("revoke")
    .description("End an invitation. The accounts that it made stay.")
    .argument("<code>")
    .action(act(async (admin, code: string) => ({
      result: await admin.auth(routes.REVOKE_INVITATION, { code }),
      text: "The invitation is revoked.",
    })));
};
