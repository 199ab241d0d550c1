/** Why a query failed, which decides whether it is tried again. */

/** The store cannot answer just now. */
export class StoreUnavailable extends Error {}

/** The store cannot be used until the operator acts. The message says how, in one line. */
export class StoreUnusable extends Error {}

/** An error as it crosses from the worker. Only `query` is the fault of the operation itself. */
export interface Fault {
  kind: "outage" | "setup" | "query";
  message: string;
}

/** Node's network errors, and PostgreSQL's classes for connections, deadlocks and resources. */
const OUTAGE_CODE = /^(E(?!RR_)[A-Z_]+|(08|25|40|53|55|57|58)[0-9A-Z]{3})$/;
/** Neither node:sqlite under Deno nor the pg client gives these a code. */
const OUTAGE_MESSAGE = /disk is full|disk I\/O|is locked|out of memory|connect|timeout/i;
const SETUP_CODE = /^(EACCES|EPERM|EROFS|EEXIST|ENOTDIR|ERR_INVALID_URL|28...|3[DF]000|42501)$/;
const SETUP_MESSAGE = /unable to open|readonly database|not a database|is malformed|SASL|SSL/;

export function describeFault(error: unknown): Fault {
  const { code = "", message } = error as { code?: string; message?: string };
  const text = message || code || String(error);
  if (error instanceof StoreUnusable || SETUP_CODE.test(code) || SETUP_MESSAGE.test(text)) {
    return { kind: "setup", message: text };
  }
  const isBug = error instanceof TypeError || error instanceof RangeError;
  const isOutage = !isBug && (OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(text));
  return { kind: isOutage ? "outage" : "query", message: text };
}
