import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type {
  ElementView,
  ItemView,
  SceneEvent,
  SceneView,
  Target,
} from "../../shared/protocol/scene.ts";
import { eventFor } from "../net/scene-model.ts";
import { Item } from "./items.tsx";
import { placeElement, rowsOf, sizeRow } from "./layout.ts";
import { useMoreBelow } from "./use-more-below.ts";
import "./scene.css";
import "./items.css";

interface Props {
  scene: SceneView;
  send(event: SceneEvent): void;
}

/** Draws any scene. It fills its parent, which must have a height. */
export function SceneRenderer({ scene, send }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const hasMore = useMoreBelow(stage);
  useEffect(() => {
    // The focused button goes with its scene; keep a keyboard or screen reader in the menu.
    if (document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  }, [scene.id]);

  function drawItem(item: ItemView, target: Target): JSX.Element {
    const event = eventFor(scene, target, item);
    const operate = (value: SceneEvent["value"]): void =>
      send(value === undefined ? event : { ...event, value });
    return <Item item={item} operate={operate} />;
  }

  function drawElement([element, view]: [string, ElementView]): JSX.Element {
    const placed = { "data-scale": view.scale, style: placeElement(view) };
    if (view.kind !== "list") {
      return (
        <div key={element} class="scene-element scene-cell" data-kind={view.kind} {...placed}>
          {drawItem(view, { element })}
        </div>
      );
    }
    return (
      <ul key={element} class="scene-element scene-list" aria-label={view.label} {...placed}>
        {view.items.map((item, index) => (
          <li key={item.key || index} class="scene-cell" data-kind={item.kind}>
            {drawItem(item, { element, index })}
          </li>
        ))}
      </ul>
    );
  }

  return (
    <section ref={root} class="scene" aria-label={scene.name} tabIndex={-1}>
      <div class="scene-space">
        <div key={scene.id} ref={stage} class="scene-stage" data-more={hasMore}>
          {rowsOf(scene).map((row) => (
            <div key={row[0][0]} class="scene-row" style={sizeRow(row)}>{row.map(drawElement)}</div>
          ))}
        </div>
      </div>
    </section>
  );
}
