export { accountDataDigests } from "./account_data.ts";
