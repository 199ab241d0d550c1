import { SETTING_RANGES, type Settings } from "../../shared/protocol/profile.ts";
import { isAllowed } from "../party/actions/rules.ts";
import { deviceOf } from "../party/queries.ts";
import { footer, title } from "../scenes/page-parts.ts";
import { button, list, type Scene, scene, slider, toggle } from "../scenes/scene.ts";
import { done, type Menu, type PageNamed } from "./menu.ts";

const SLIDERS = [
  { setting: "tiltSensitivity", label: "Tilt sensitivity", step: 0.1, unit: "×" },
  { setting: "screenLagMs", label: "TV picture lag", step: 10, unit: " ms" },
] as const;

const TOGGLES = [
  { setting: "leftHanded", label: "Left-handed" },
  { setting: "vibration", label: "Vibration" },
  { setting: "guides", label: "Always show guides" },
  { setting: "muteEmotes", label: "Mute emotes" },
] as const;

export function settingsMenu(menu: Menu, { recentred }: PageNamed<"settings">): Scene {
  const { party, me } = menu;
  const { settings } = deviceOf(party, me);
  const configure = (change: Partial<Settings>): void =>
    menu.act({ type: "configure", settings: change });

  const sliders = SLIDERS.map(({ setting, ...shown }) =>
    slider({
      ...shown,
      ...SETTING_RANGES[setting],
      value: settings[setting],
      onChange: (value) => configure({ [setting]: value }),
    })
  );
  const toggles = TOGGLES.map(({ setting, label }) =>
    toggle({ label, value: settings[setting], onChange: (on) => configure({ [setting]: on }) })
  );
  const recentre = button({
    label: "Recentre",
    detail: recentred ? "Tilt is centred" : "Tilt from here",
    visible: isAllowed(party, me, { type: "recentre" }),
    onPress(): void {
      menu.act({ type: "recentre" });
      menu.open({ name: "settings", recentred: true });
    },
  });
  return scene("Settings", {
    title: title("Settings"),
    sliders: list({ at: [50, 200, 1820, 230], label: "Amounts", items: sliders, columns: 2 }),
    toggles: list({ at: [50, 455, 1820, 400], label: "Switches", items: toggles, columns: 2 }),
    ...footer(done(menu), recentre),
  });
}
