/** Fetching for the records pages, and what they show while they wait or have failed. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { caller } from "../browser/identity.ts";
import { type ApiError, callApi } from "../net/api.ts";

export interface Answer<T> {
  /** Null until the answer to the present question is here. */
  value: T | null;
  error: ApiError | null;
  /** Asks again. The old value stays meanwhile. */
  reload(): void;
}

/** The answer from `/api/<path>`. With a body, the request is a POST. */
export function useAnswer<T>(path: string, body?: unknown): Answer<T> {
  const question = path + JSON.stringify(body);
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ question: string; value?: T; error?: ApiError }>();

  useEffect(() => {
    let isWanted = true;
    callApi<T>(caller(), body ? "POST" : "GET", path, body).then(
      (value) => isWanted && setLatest({ question, value }),
      (error) => isWanted && setLatest({ question, error }),
    );
    return () => void (isWanted = false);
  }, [question, attempt]);

  const { value = null, error = null } = latest?.question === question ? latest : {};
  return { value, error, reload: () => setAttempt(attempt + 1) };
}

/** Stands in for an answer that is not here. */
export function Waiting({ answer }: { answer: Answer<unknown> }): JSX.Element {
  if (!answer.error) return <p class="records-notice loading muted" role="status">Loading…</p>;
  return (
    <div class="records-notice card" role="alert">
      <h2>{answer.error.mayPass ? "Not just now" : "Nothing to show"}</h2>
      <p class="muted">{answer.error.message}</p>
      {answer.error.mayPass
        ? <button type="button" class="button primary" onClick={answer.reload}>Try again</button>
        : <a class="button primary" href="/">Back to the games</a>}
    </div>
  );
}

export interface Action {
  busy: boolean;
  /** Why it last failed, in words for the player. */
  fault: string | null;
  run(): void;
}

/** Something that a button asks of the server. */
export function useAction(work: () => Promise<unknown>): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false, fault: null });
  function run(): void {
    setState({ busy: true, fault: null });
    work().then(
      () => setState({ busy: false, fault: null }),
      (error: Error) => setState({ busy: false, fault: error.message }),
    );
  }
  return { ...state, run };
}

export function Fault({ action }: { action: Action }): JSX.Element | null {
  return action.fault ? <p class="records-fault" role="alert">{action.fault}</p> : null;
}
