export { mustRename } from "./renaming.ts";
