import { attemptAsync } from "./optional.ts";

/** Whether the text was copied. A page on plain HTTP has no clipboard, and a browser may refuse. */
export async function copyText(text: string): Promise<boolean> {
  return await attemptAsync(() => navigator.clipboard.writeText(text).then(() => true)) ?? false;
}
