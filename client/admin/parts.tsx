/** What the admin page's two lists share. */

import type { JSX } from "preact";
import { Fault, useAction } from "../records/requests.tsx";
import type { Listing } from "./calls.ts";

export function SearchField(
  { label, value, onChange }: { label: string; value: string; onChange(value: string): void },
): JSX.Element {
  return (
    <input
      class="field"
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={100}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

/** Stands in for a list with nothing to show. */
export function Blank(
  { listing, empty }: { listing: Listing<unknown>; empty: string },
): JSX.Element {
  const text = listing.fault ?? (listing.value ? empty : "Loading…");
  return <p class="records-notice card muted" role="status">{text}</p>;
}

/** A button that asks `question` first, and shows why its work failed. */
export function Drastic(
  { label, question, work }: { label: string; question: string; work(): Promise<unknown> },
): JSX.Element {
  const action = useAction(work);
  return (
    <>
      <button
        type="button"
        class="button drastic"
        disabled={action.busy}
        onClick={() => confirm(question) && action.run()}
      >
        {label}
      </button>
      <Fault action={action} />
    </>
  );
}
