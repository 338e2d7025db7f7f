const PERMISSIONS = ["read", "write", "net", "env", "run", "sys", "ffi", "import"] as const;

const FORBIDDEN: Record<string, () => unknown> = {
  "can read its own source": () => Deno.readFileSync(new URL(import.meta.url)),
  "can read the environment": () => Deno.env.get("DENO_DIR"),
  "can keep data on disk through localStorage": () => localStorage.length,
};

/** What this process can do and should not. Empty when it is confined. */
export function findHoles(): string[] {
  return [
    ...PERMISSIONS.filter((name) => Deno.permissions.querySync({ name }).state === "granted")
      .map((name) => `holds the ${name} permission`),
    ...Object.keys(FORBIDDEN).filter((deed) => succeeds(FORBIDDEN[deed])),
  ];
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
