/** @jsxImportSource hono/jsx */
import { type Faults, Form, Input, statusFor } from "../parts/form.tsx";
import { provePassword } from "../passwords.ts";
import { type Answer, type Page, redirect, type Visit } from "../route.ts";

/** Only a path of this site. */
function nextOf({ form, url }: Visit): string {
  return (form.get("next") ?? url.searchParams.get("next"))?.match(/^(\/[a-z\d]+)+$/)?.[0] ?? "/characters";
}

export async function logIn(visit: Visit): Promise<Answer> {
  const { form } = visit;
  const account = await provePassword(visit, (form.get("name") ?? "").trim(), form.get("password") ?? "");
  if (!account) return loginForm(visit, { password: "That name and password do not match an account." });
  await visit.logIn(account);
  return redirect(nextOf(visit));
}

export async function logOut(visit: Visit): Promise<Answer> {
  await visit.logOut();
  return redirect("/login", "left");
}

export function loginForm(visit: Visit, faults: Faults = {}): Page {
  const body = (
    <div class="card">
      <Form visit={visit} action="/login">
        <input type="hidden" name="next" value={nextOf(visit)} />
        <Input
          name="name"
          label="Account name"
          value={visit.form.get("name") ?? ""}
          autocomplete="username"
        />
        <Input
          name="password"
          label="Password"
          type="password"
          autocomplete="current-password"
          faults={faults}
        />
        <button type="submit" class="button">Log in</button>
      </Form>
      <p class="aside">
        New here?{" "}
        <a href="/register">Make an account</a>. If you have lost your password, the realm's staff can set a
        new one.
      </p>
    </div>
  );
  return {
    title: "Log in",
    lead: "With the name and password that you use in the game.",
    body,
    shape: "narrow",
    status: statusFor(faults),
  };
}
