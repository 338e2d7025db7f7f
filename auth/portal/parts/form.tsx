/** @jsxImportSource hono/jsx */
import type { Child, JSX } from "hono/jsx";
import { brokenPasswordRule } from "../../accounts/rules.ts";
import { MAX_TEXT } from "../../tickets/desk.ts";
import type { Visit } from "../route.ts";

/** What is wrong with a form, by the name of its field. */
export type Faults = Readonly<Record<string, string | undefined>>;

const PASSWORD_HINT = "Up to 16 characters from an English keyboard. Letter case does not count in the game.";

export function hasFaults(faults: Faults): boolean {
  return Object.values(faults).some(Boolean);
}

export function statusFor(faults: Faults): number {
  return hasFaults(faults) ? 422 : 200;
}

export function Form({ visit, action, children }: { visit: Visit; action: string; children: Child }): Child {
  return (
    <form method="post" action={action}>
      <input type="hidden" name="token" value={visit.formToken()} />
      {children}
    </form>
  );
}

interface FieldProps {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly faults?: Faults;
}

type Wiring = Readonly<Record<string, string | boolean | undefined>>;

/** The first field at fault takes the focus, so that a screen reader says what is wrong with it. */
function labelled({ name, label, hint, faults = {} }: FieldProps, control: (wiring: Wiring) => Child): Child {
  const fault = faults[name], notes = [hint && `${name}-hint`, fault && `${name}-fault`].filter(Boolean);
  return (
    <div class="field">
      <label for={name}>{label}</label>
      {control({
        id: name,
        name,
        autofocus: Object.keys(faults).find((key) => faults[key]) === name,
        "aria-invalid": fault ? "true" : undefined,
        "aria-describedby": notes.join(" ") || undefined,
      })}
      {fault && <p class="fault" id={`${name}-fault`} role="alert">{fault}</p>}
      {hint && <p class="hint" id={`${name}-hint`}>{hint}</p>}
    </div>
  );
}

type InputProps = FieldProps & Pick<JSX.IntrinsicElements["input"], "type" | "value" | "autocomplete">;

/** It has no `maxlength`, which would cut a pasted password short without a word. */
export function Input({ type = "text", value, autocomplete, ...field }: InputProps): Child {
  return labelled(
    field,
    (wiring) => (
      <input
        {...wiring}
        {...{ type, value, autocomplete }}
        required
        autocapitalize="none"
        spellcheck={false}
      />
    ),
  );
}

export function Message({ visit, ...field }: Omit<FieldProps, "name"> & { visit: Visit }): Child {
  return labelled(
    { name: "text", hint: `Plain text, up to ${MAX_TEXT.toLocaleString("en")} characters.`, ...field },
    (wiring) => <textarea {...wiring} rows={6}>{visit.form.get("text") ?? ""}</textarea>,
  );
}

interface ChoiceProps extends FieldProps {
  /** Labels by value. */
  readonly options: Readonly<Record<string, string>>;
  readonly chosen: string | null;
}

export function Choice({ options, chosen, ...field }: ChoiceProps): Child {
  return labelled(field, (wiring) => (
    <select {...wiring}>
      {Object.entries(options).map(([value, label]) => (
        <option key={value} value={value} selected={value === chosen}>{label}</option>
      ))}
    </select>
  ));
}

/** A password that is being chosen, typed twice. */
export function NewPassword({ label, faults }: Pick<FieldProps, "label" | "faults">): Child {
  const secret = { type: "password", autocomplete: "new-password", faults } as const;
  return (
    <>
      <Input name="password" label={label} hint={PASSWORD_HINT} {...secret} />
      <Input name="confirm" label={`${label} again`} {...secret} />
    </>
  );
}

export function newPasswordFaults(form: URLSearchParams): Faults {
  const password = form.get("password") ?? "";
  return {
    password: brokenPasswordRule(password),
    confirm: form.get("confirm") === password ? undefined : "The two passwords differ.",
  };
}
