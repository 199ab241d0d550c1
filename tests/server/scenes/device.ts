import { applySceneMessage, itemsOf } from "../../../client/net/scene-model.ts";
import { sceneEventSchema } from "../../../server/scenes/event-schema.ts";
import { SceneHost } from "../../../server/scenes/host.ts";

/** A phone without a screen, joined to its host as the room joins them: through plain data. */
export class Device {
  scene = null;
  messages = [];
  host = new SceneHost((message) => this.receive(message));

  receive(message) {
    this.messages.push(structuredClone(message));
    this.scene = applySceneMessage(this.scene, this.messages.at(-1));
  }

  send(event) {
    this.host.handle(sceneEventSchema.parse(event));
  }

  get labels() {
    return itemsOf(this.scene).map(({ item }) => item.label ?? item.text);
  }

  find(label) {
    const found = itemsOf(this.scene).find(({ item }) => item.label === label);
    if (!found) throw new Error(`No "${label}" among ${this.labels.join(", ")}.`);
    return found;
  }

  item(label) {
    return this.find(label).item;
  }

  press(label) {
    this.send(this.find(label).event);
  }

  edit(label, value) {
    this.send({ ...this.find(label).event, value });
  }
}
