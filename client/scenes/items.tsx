import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type {
  Face,
  FieldView,
  ItemView,
  Picture,
  SceneEvent,
  SliderView,
} from "../../shared/protocol/scene.ts";
import { svgAddress } from "../ui/svg-address.ts";
import { Sentence } from "../ui/verbatim.tsx";

interface Props<View> {
  item: View;
  /** Presses the item, or with a value edits it. */
  operate(value?: SceneEvent["value"]): void;
}

export function Item({ item, operate }: Props<ItemView>): JSX.Element {
  switch (item.kind) {
    case "text": {
      const Tag = item.style === "title" ? "h1" : item.style === "heading" ? "h2" : "p";
      return (
        <Tag
          class={`scene-text scene-${item.style}`}
          style={{ textAlign: item.align }}
          translate={item.style !== "code"}
          aria-live={Tag === "p" ? "polite" : undefined}
        >
          <Sentence text={item.text} />
        </Tag>
      );
    }
    case "image":
      return (
        <figure class="scene-face" style={{ "--tint": item.tint }}>
          <FaceContent face={item} />
        </figure>
      );
    case "button":
      return (
        <button
          type="button"
          class={`scene-face button ${item.primary ? "primary" : ""}`}
          style={{ "--tint": item.tint }}
          disabled={!item.enabled}
          data-back={item.back || undefined}
          data-repeats={item.repeats || undefined}
          aria-pressed={item.selected ?? undefined}
          onClick={() => operate()}
        >
          <FaceContent face={item} />
        </button>
      );
    case "toggle":
      return (
        <button
          type="button"
          role="switch"
          class="scene-toggle"
          disabled={!item.enabled}
          aria-checked={item.value}
          onClick={() => operate(!item.value)}
        >
          {item.label}
        </button>
      );
    case "slider":
      return <Slider item={item} operate={operate} />;
    case "field":
      return <Field item={item} operate={operate} />;
  }
}

function addressOf(picture: Picture): string {
  return /^\s*</.test(picture) ? svgAddress(picture) : picture;
}

function FaceContent({ face }: { face: Face }): JSX.Element {
  return (
    <>
      {face.picture && <img src={addressOf(face.picture)} alt="" draggable={false} />}
      <span class={face.hideLabel ? "scene-unseen" : "scene-words"}>
        <bdi translate>
          <Sentence text={face.label} />
        </bdi>{" "}
        {face.detail && (
          <small>
            <Sentence text={face.detail} />
          </small>
        )}
      </span>
      {face.badge && <b key={face.badge} class="scene-badge">{face.badge}</b>}
    </>
  );
}

/** How long a slider shows where it was dropped, while the server's answer is on its way. */
const SETTLE_MS = 1000;

function Slider({ item, operate }: Props<SliderView>): JSX.Element {
  const [draft, setDraft] = useState<{ value: number; dropped: boolean } | null>(null);
  useEffect(() => {
    if (!draft?.dropped) return undefined;
    const timer = setTimeout(() => setDraft(null), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const value = draft?.value ?? item.value;
  return (
    <label class="scene-slider" style={{ "--filled": (value - item.min) / (item.max - item.min) }}>
      <span>{item.label}</span>
      <b aria-hidden>{value}{item.unit}</b>
      <input
        type="range"
        min={item.min}
        max={item.max}
        step={item.step}
        value={value}
        aria-valuetext={`${value}${item.unit}`}
        disabled={!item.enabled}
        onInput={({ currentTarget }) =>
          setDraft({ value: currentTarget.valueAsNumber, dropped: false })}
        onChange={({ currentTarget }) => {
          setDraft({ value: currentTarget.valueAsNumber, dropped: true });
          operate(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}

/** While someone types, their text wins over the server's, which is a round trip old. */
function Field({ item, operate }: Props<FieldView>): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <label class="scene-field field">
      <span>{item.label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="done"
        spellcheck={false}
        maxLength={item.maxLength}
        value={draft ?? item.value}
        disabled={!item.enabled}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          operate(currentTarget.value);
        }}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !event.isComposing) event.currentTarget.blur();
        }}
        onBlur={() => setDraft(null)}
      />
    </label>
  );
}
