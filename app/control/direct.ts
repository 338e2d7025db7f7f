/** Stands for the operator where a plane has no port: whoever can hand it the database's URL is the operator. */
export const DIRECT_SECRET = "direct";
