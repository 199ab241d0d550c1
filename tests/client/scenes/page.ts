/** A page with nothing but the renderer on it. The test plays the server. */

import { h, render } from "preact";
import "../../../client/ui/theme.css";
import { watchPresses } from "../../../client/input/presses.ts";
import { applySceneMessage } from "../../../client/net/scene-model.ts";
import { SceneRenderer } from "../../../client/scenes/renderer.tsx";

const main = document.body.appendChild(document.createElement("main"));
main.style.height = "100dvh";

watchPresses();

let scene = null;
window.receive = (message) => {
  scene = applySceneMessage(scene, message);
  render(scene && h(SceneRenderer, { scene, send: window.send }), main);
};
