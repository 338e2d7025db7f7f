/** @jsxImportSource hono/jsx */
import { subscriberOf } from "../../../lib/net/subscribers.ts";
import { brokenNameRule, nameTaken, newAccount } from "../../accounts/rules.ts";
import { actorOf } from "../audited.ts";
import { registrationLimit } from "../limits.ts";
import type { Registration } from "../options.ts";
import {
  type Faults,
  Form,
  hasFaults,
  Input,
  NewPassword,
  newPasswordFaults,
  statusFor,
} from "../parts/form.tsx";
import { type Answer, type Page, redirect, Refusal, type Visit } from "../route.ts";

export async function registrationOf({ admission, settings }: Visit): Promise<Registration> {
  return await admission.chosen() ?? settings.registration;
}

export async function registrationForm(visit: Visit): Promise<Page> {
  const mode = await registrationOf(visit);
  if (mode !== "closed") return formPage(visit, mode, {});
  const body = (
    <div class="card">
      <p>This realm takes no new players here for now. Its staff can still make you an account.</p>
      <a class="button quiet" href="/login">Log in</a>
    </div>
  );
  return { title: "Registration is closed", body, shape: "narrow" };
}

export async function register(visit: Visit): Promise<Answer> {
  const { form, tallies, settings, origin, accounts } = visit, mode = await registrationOf(visit);
  if (mode === "closed") throw new Refusal(403, "Registration is closed", "No account was made.");
  if (visit.isAddressBanned) throw new Refusal(403, "Your address is banned", "No account was made.");
  // A phone's keyboard adds a space after a word.
  const name = (form.get("name") ?? "").trim();
  const faults = { name: brokenNameRule(name), ...newPasswordFaults(form) };
  if (hasFaults(faults)) return formPage(visit, mode, faults);

  const limit = registrationLimit(settings.registrationsPerHour), from = subscriberOf(origin.address);
  await tallies.take(limit, from);
  const refused = await enrol(visit, mode, name);
  if (refused) {
    await tallies.giveBack(limit, from);
    return formPage(visit, mode, refused);
  }
  const account = (await accounts.lookUp(name, origin.address)).account!;
  await visit.audit.add({
    ...actorOf(account),
    action: "accounts create",
    targets: [account.name],
    detail: `from ${origin.address}`,
    ok: true,
  });
  await visit.logIn(account);
  return redirect("/connect", "registered");
}

/** The invitation comes first, so that without one nobody learns which names are taken. */
async function enrol(
  { form, accounts, admission }: Visit,
  mode: Registration,
  name: string,
): Promise<Faults | undefined> {
  const account = newAccount(name, form.get("password")!);
  const code = mode === "invitation" ? form.get("invitation") ?? "" : undefined;
  if (code !== undefined && !await admission.redeem(code, account.name)) {
    return { invitation: "That invitation is mistyped, used up or out of date." };
  }
  if ((await accounts.add([account])).length === 0) return undefined;
  if (code !== undefined) await admission.giveBack(code, account.name);
  return { name: nameTaken(account.name) };
}

function formPage(visit: Visit, mode: Registration, faults: Faults): Page {
  const { form, url } = visit,
    invitation = form.get("invitation") ?? url.searchParams.get("invitation") ?? "";
  const body = (
    <div class="card">
      <Form visit={visit} action="/register">
        {mode === "invitation" && (
          <Input
            name="invitation"
            label="Invitation code"
            hint="This realm is by invitation. Ask its staff for a code."
            value={invitation}
            autocomplete="off"
            faults={faults}
          />
        )}
        <Input
          name="name"
          label="Account name"
          hint="Up to 16 letters or digits. It is not your character's name, and other players never see it."
          value={form.get("name") ?? ""}
          autocomplete="username"
          faults={faults}
        />
        <NewPassword label="Password" faults={faults} />
        <button type="submit" class="button">Make my account</button>
      </Form>
      <p class="aside">
        Have one already? <a href="/login">Log in</a>.
      </p>
    </div>
  );
  return {
    title: "Make an account",
    lead: "One for this site and the game. No email needed.",
    body,
    shape: "narrow",
    status: statusFor(faults),
  };
}
