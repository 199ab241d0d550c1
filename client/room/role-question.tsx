/** What a newcomer is asked when the room cannot tell what their device is for. */

import type { JSX } from "preact";
import type { Role } from "../../shared/protocol/party-view.ts";
import { rejoinAs } from "./parts/address-bar.ts";
import "./role-question.css";

/** Each is drawn in a 120 × 80 box. */
const PICTURES = {
  controller: (
    <>
      <rect class="device" x="6" y="5" width="74" height="46" rx="4" />
      <path class="court" d="M13 12h60v32H13zM43 12v32" />
      <circle class="ball" cx="58" cy="24" r="4" />
      <path class="device" d="M43 51v8M31 60h24" />
      <rect class="device" x="86" y="28" width="27" height="47" rx="5" />
      <circle class="ball" cx="99.5" cy="52" r="7.5" />
    </>
  ),
  phone: (
    <>
      <rect class="device" x="14" y="16" width="92" height="48" rx="9" />
      <path class="court" d="M27 23h68v34H27zM61 23v34" />
      <circle class="ball" cx="77" cy="35" r="4" />
      <path class="device" d="M20 36v8" />
    </>
  ),
  laptop: (
    <>
      <rect class="device" x="24" y="10" width="72" height="46" rx="4" />
      <path class="court" d="M31 17h58v32H31zM60 17v32" />
      <circle class="ball" cx="75" cy="29" r="4" />
      <path class="device" d="M24 56 13 70h94L96 56zM46 63h28" />
    </>
  ),
};

interface Answer {
  role: Role;
  label: string;
  detail: string;
  picture: keyof typeof PICTURES;
}

/** By the reason of the room's refusal. The likelier answer comes first. */
const QUESTIONS: Record<string, { title: string; answers: Answer[] } | undefined> = {
  askPhone: {
    title: "Can you see the TV?",
    answers: [{
      role: "phone",
      label: "Use as a controller",
      detail: "Watch the game on the TV.",
      picture: "controller",
    }, {
      role: "player",
      label: "Play on this phone",
      detail: "See the game here, from anywhere.",
      picture: "phone",
    }],
  },
  askScreen: {
    title: "Is this the TV?",
    answers: [{
      role: "screen",
      label: "Make this the TV",
      detail: "The party's phones play on this screen.",
      picture: "controller",
    }, {
      role: "player",
      label: "Play on this screen",
      detail: "Join as a player, with a view of your own.",
      picture: "laptop",
    }],
  },
};

export function isRoleQuestion(reason: string): boolean {
  return reason in QUESTIONS;
}

export function RoleQuestion(
  { reason, message }: { reason: string; message: string },
): JSX.Element {
  const { title, answers } = QUESTIONS[reason]!;
  return (
    <main class="role-question">
      <header>
        <p class="muted">{message}</p>
        <h1>{title}</h1>
      </header>
      <div class="answers">
        {answers.map(({ role, label, detail, picture }, index) => (
          <button
            type="button"
            key={role}
            class={index === 0 ? "button primary" : "button"}
            onClick={() => rejoinAs(role)}
          >
            <svg viewBox="0 0 120 80" aria-hidden="true">{PICTURES[picture]}</svg>
            <span>
              {label} <small>{detail}</small>
            </span>
          </button>
        ))}
      </div>
      <footer class="muted">
        {reason === "askPhone" && "You can change this at any time. "}
        <a href="/">Home</a>
      </footer>
    </main>
  );
}
