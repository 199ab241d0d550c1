/** Fingers and the mouse, on the element marked `data-controls`. */

import type { Pointer, Stick } from "../../shared/sim/controls.ts";
import { clamp } from "../../shared/sim/maths.ts";

/** A thumb's easy travel. */
export const REACH_PX = 70;

export interface Contact {
  id: number;
  /** In CSS pixels from the top left of the window. */
  from: Stick;
  at: Stick;
  downMs: number;
  lifted: boolean;
}

function onSurface({ x, y }: Stick): Stick {
  const surface = document.querySelector("[data-surface]") ??
    document.querySelector("[data-controls]");
  const box = surface?.getBoundingClientRect();
  if (!box?.width || !box.height) return { x: 0, y: 0 };
  return {
    x: clamp(2 * (x - box.left) / box.width - 1, -1, 1),
    y: clamp(1 - 2 * (y - box.top) / box.height, -1, 1),
  };
}

export class Pointers {
  #contacts = new Map<number, Contact>();
  #hover: Stick | null = null;

  constructor(onChange: (kind?: "mouse" | "touch") => void, signal: AbortSignal) {
    const place = (event: PointerEvent) => ({ x: event.clientX, y: event.clientY });
    const isOnControls = ({ target }: Event) =>
      target instanceof Element && target.matches("[data-controls]");

    addEventListener("pointerdown", (event) => {
      if (!isOnControls(event)) return;
      const { pointerId: id, pointerType } = event;
      const from = place(event);
      this.#contacts.set(id, { id, from, at: from, downMs: performance.now(), lifted: false });
      onChange(pointerType === "mouse" ? "mouse" : "touch");
    }, { signal });

    addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.#hover = place(event);
      const contact = this.#contacts.get(event.pointerId);
      if (!contact) return;
      contact.at = place(event);
      onChange();
    }, { signal });

    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => {
        const contact = this.#contacts.get(event.pointerId);
        if (!contact) return;
        if (type === "pointerup") contact.at = place(event);
        contact.lifted = true;
        onChange();
        this.#contacts.delete(event.pointerId);
      }, { signal });
    }

    // A long press, a right click or a side button is play here. iOS zooms and magnifies on a
    // touch unless the touch event itself is cancelled, whatever `touch-action` says.
    for (const type of ["contextmenu", "touchstart", "mouseup"]) {
      addEventListener(type, (event) => isOnControls(event) && event.preventDefault(), {
        signal,
        passive: false,
      });
    }
  }

  get contacts(): Contact[] {
    return [...this.#contacts.values()];
  }

  get cursor(): Stick | null {
    return this.#hover && onSurface(this.#hover);
  }

  releaseAll(): void {
    this.#contacts.clear();
  }

  read(nowMs: number, leftHanded: boolean): Pointer[] {
    return this.contacts.map(({ id, from, at, downMs, lifted }) => ({
      id,
      ...onSurface(at),
      half: (from.x < innerWidth / 2) !== leftHanded ? "left" : "right",
      dx: (at.x - from.x) / REACH_PX,
      dy: (from.y - at.y) / REACH_PX,
      ageMs: nowMs - downMs,
      lifted,
    }));
  }
}
