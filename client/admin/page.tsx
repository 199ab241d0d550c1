/** The operator's page. It holds nothing until it has been given the admin token. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "../records/records.css";
import { Fault, useAction } from "../records/requests.tsx";
import "./admin.css";
import { callAdmin, token } from "./calls.ts";
import { Players } from "./players.tsx";
import { Rooms } from "./rooms.tsx";
import { Storage } from "./storage.tsx";

function SignIn(): JSX.Element {
  const [typed, setTyped] = useState("");
  const signingIn = useAction(async () => {
    await callAdmin("GET", "figures", undefined, typed.trim());
    token.value = typed.trim();
  });
  function submit(event: Event): void {
    event.preventDefault();
    signingIn.run();
  }
  return (
    <form class="records-notice card" onSubmit={submit}>
      <h1>Admin</h1>
      <p class="muted">Enter this server's ADMIN_TOKEN. It is kept until you close this tab.</p>
      <div class="records-row">
        <input
          class="field"
          type="password"
          aria-label="Admin token"
          autocomplete="current-password"
          required
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={signingIn.busy}>Sign in</button>
        <Fault action={signingIn} />
      </div>
    </form>
  );
}

function Desk(): JSX.Element {
  const [search, setSearch] = useState("");
  return (
    <>
      <header>
        <h1>Admin</h1>
        <button type="button" class="button" onClick={() => token.value = ""}>Sign out</button>
      </header>
      <Storage />
      <div class="admin-lists">
        <Rooms onPick={setSearch} />
        <Players search={search} onSearch={setSearch} />
      </div>
    </>
  );
}

export function AdminPage(): JSX.Element {
  return <div class="records admin">{token.value ? <Desk /> : <SignIn />}</div>;
}
