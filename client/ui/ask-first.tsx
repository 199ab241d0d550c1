import "./ask-first.css";
import { showDialog } from "./dialog.tsx";

export interface Question {
  title: string;
  /** What would come of it. */
  detail: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** The label of the button that does not. */
  no: string;
}

/** Does `work`, which cannot be undone, only once the player has agreed. The focus starts on no. */
export function askFirst({ title, detail, yes, no }: Question, work: () => void): void {
  showDialog(title, (close) => (
    <div class="ask-first">
      <h2>{title}</h2>
      <p class="muted">{detail}</p>
      <div class="answers">
        <button type="button" class="button primary" onClick={close}>{no}</button>
        <button
          type="button"
          class="button agree"
          onClick={() => {
            close();
            work();
          }}
        >
          {yes}
        </button>
      </div>
    </div>
  ));
}
