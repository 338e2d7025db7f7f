/** @jsxImportSource hono/jsx */
import { newAccount } from "../../accounts/rules.ts";
import { audited } from "../audited.ts";
import {
  type Faults,
  Form,
  hasFaults,
  Input,
  NewPassword,
  newPasswordFaults,
  statusFor,
} from "../parts/form.tsx";
import { provePassword } from "../passwords.ts";
import { type Answer, type MemberVisit, type Page, redirect } from "../route.ts";

export async function changePassword(visit: MemberVisit): Promise<Answer> {
  const { form, accounts, account: { id, name } } = visit;
  const isOwner = await provePassword(visit, name, form.get("current") ?? "");
  const faults = {
    current: isOwner ? undefined : "That is not your current password.",
    ...newPasswordFaults(form),
  };
  if (hasFaults(faults)) return passwordForm(visit, faults);
  const credentials = newAccount(name, form.get("password")!);
  // The new salt ends every login, so this browser gets another.
  await audited(
    visit,
    { action: "accounts password", targets: [name] },
    () => accounts.setCredentials(id, credentials),
  );
  await visit.logIn({ id, salt: credentials.salt });
  return redirect("/password", "password");
}

export function passwordForm(visit: MemberVisit, faults: Faults = {}): Page {
  const { name } = visit.account;
  const body = (
    <div class="card">
      <Form visit={visit} action="/password">
        <input type="text" hidden autocomplete="username" value={name} />
        <Input
          name="current"
          label="Current password"
          type="password"
          autocomplete="current-password"
          faults={faults}
        />
        <NewPassword label="New password" faults={faults} />
        <button type="submit" class="button">Change my password</button>
      </Form>
    </div>
  );
  return {
    title: "Change your password",
    lead: `For the account ${name}.`,
    body,
    shape: "narrow",
    status: statusFor(faults),
  };
}
