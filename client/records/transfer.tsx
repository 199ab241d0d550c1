import type { JSX } from "preact";
import type { Handover } from "../../shared/protocol/identity.ts";
import { HandoverQuestion } from "./handover.tsx";
import { RecoverPage } from "./recover.tsx";
import { useAnswer, Waiting } from "./requests.tsx";
import "./records.css";

/** Where a one-time link lands. It asks first, so that a chat's link preview cannot use it up. */
function LinkPage({ token }: { token: string }): JSX.Element {
  const answer = useAnswer<Handover>("transfers/preview", { token });
  return (
    <div class="records">
      {answer.value
        ? <HandoverQuestion handover={answer.value} path="transfers/claim" proof={{ token }} />
        : <Waiting answer={answer} />}
    </div>
  );
}

export function TransferPage({ token }: { token: string | null }): JSX.Element {
  return token === null ? <RecoverPage /> : <LinkPage token={token} />;
}
