import { describe, expect, test } from "vitest";
import { itemsOf, primaryEvent } from "../../../client/net/scene-model.ts";
import { catalogueOf } from "../../../server/games/catalogue.ts";
import { createCup } from "../../../server/party/cup/cup.ts";
import { DEFAULT_SETTINGS } from "../../../shared/protocol/profile.ts";
import { rankByScore } from "../../../shared/sim/game.ts";
import { Gathering } from "./gathering.ts";

// The menus know games only by their cards, so two made-up ones stand for them all.
function madeUpCatalogue() {
  const choices = (...labels) => labels.map((label) => ({ id: label.toLowerCase(), label }));
  const game = (id, title, perSide, options) => ({
    card: {
      id,
      title,
      options,
      tagline: "",
      art: "<svg/>",
      versus: {},
      seating: () => ({ sides: { min: 2, max: 2 }, perSide: { min: 1, max: perSide } }),
    },
  });
  const games = [
    game("tug", "Tug", 2, {
      stage: { label: "Stage", choices: choices("Mud", "Ice"), voted: true },
      rope: { label: "Rope", choices: choices("Short", "Long") },
    }),
    game("duel", "Duel", 1, {}),
  ];
  return catalogueOf(games.map((game) => ({ game })));
}

function gather(names = ["Ann", "Bo"], game = "tug") {
  const room = new Gathering(game, names, "phone", madeUpCatalogue());
  const [ann, bo, cy] = room.phones;
  return { room, ann, bo, cy, actions: room.actions };
}

const pressOneButton = (phone) => phone.send(primaryEvent(phone.scene));
const words = (phone, element = "status") =>
  phone.scene.elements[element].text.replace(/[\u2068\u2069]/g, "");

describe("the lobby", () => {
  test("the one button makes a player ready, and then not", () => {
    const { room, ann, bo, actions } = gather();
    pressOneButton(ann);
    room.change(({ people }) => people[0].ready = true);
    expect([words(ann), words(bo)]).toEqual(["Waiting for Bo.", "Ann is ready."]);
    pressOneButton(ann);
    expect(actions).toEqual([{ type: "ready", ready: true }, { type: "ready", ready: false }]);
  });

  test("a change to the party sends only what it alters, and a refresh alone nothing", () => {
    const { room, bo } = gather();
    bo.messages.length = 0;
    room.change(() => {});
    room.change(({ people }) => people[0].ready = true);
    expect(bo.messages.flatMap(({ changes }) => changes.map(({ element }) => element)))
      .toEqual(["status"]);
  });

  test("the one button gets back from every page", () => {
    const { ann } = gather();
    for (const label of ["Ann", "Game", "Stage", "Team", "Settings", "Host options"]) {
      ann.press(label);
      expect(ann.scene.name).not.toBe("Lobby");
      pressOneButton(ann);
      expect(ann.scene.name).toBe("Lobby");
    }
  });

  test("the host has a tile for the game's modes, which leads back to the lobby", () => {
    const room = new Gathering("rowing", ["Ann", "Bo"]);
    const [ann, bo] = room.phones;
    expect(bo.labels).not.toContain("Mode");
    for (const label of ["Mode", "Time trial", "Done"]) ann.press(label);
    expect(room.actions).toEqual([{ type: "setOption", option: "mode", choice: "trial" }]);
    expect(ann.scene.name).toBe("Lobby");
    expect(gather().ann.labels).not.toContain("Mode");
  });

  test("strangers in a rated match are offered no host, game or team", () => {
    const { room, ann } = gather();
    room.change((party) => party.invited = []);
    const offered = ["Host options", "Start now", "Game", "Team"];
    expect(ann.labels.filter((label) => offered.includes(label))).toEqual([]);
  });

  test("a guest at someone else's keyboard can leave", () => {
    const { room, ann, bo, actions } = gather();
    room.change(({ people }) => people[1].playerId = null);
    bo.press("Leave");
    expect(actions).toEqual([{ type: "remove", personId: 1 }]);
    expect(ann.labels).not.toContain("Leave");
  });

  test("a guest is asked before they give up their points in a cup", () => {
    const { room, bo, actions } = gather();
    room.change((party) => {
      party.people[1].playerId = null;
      party.cup = createCup(3);
      party.cup.entrants = [{ id: 1, personId: 1, playerId: null, points: 12, gained: null }];
    });
    for (const label of ["More", "Leave"]) bo.press(label);
    expect([bo.scene.name, actions]).toEqual(["Leave the cup?", []]);
    bo.press("Leave");
    expect(actions).toEqual([{ type: "remove", personId: 1 }]);
  });

  test("a full team cannot be joined", () => {
    const { room, ann, actions } = gather(["Ann", "Bo"], "duel");
    room.change(({ people }) => people[1].side = 0);
    for (const label of ["Team", "● Coral", "▲ Sky", "Any team"]) ann.press(label);
    expect(actions).toEqual([{ type: "chooseSide", side: 1 }, { type: "chooseSide", side: null }]);
  });
});

describe("name and look", () => {
  test("a choice changes one part, and the preview follows", () => {
    const { room, ann, actions } = gather();
    for (const label of ["Ann", "Hat", "Horns"]) ann.press(label);
    const character = { ...room.party.people[0].character, hat: 5 };
    expect(actions).toEqual([{ type: "dress", character }]);
    const offered = ann.item("Horns").picture;
    room.change(({ people }) => people[0].character = character);
    expect(ann.scene.elements.preview.picture).toBe(offered);
    expect(ann.item("Horns").selected).toBe(true);
  });
});

describe("votes", () => {
  test("a cast vote shows to everyone, and disables its button for the voter", () => {
    const { room, ann, bo, actions } = gather();
    for (const phone of [ann, bo]) phone.press("Stage");
    ann.press("Ice");
    room.change(({ people, game }) => people[0].optionVotes[game] = { stage: "ice" });
    expect(ann.item("Ice")).toMatchObject({ badge: "1 vote", selected: true, enabled: false });
    expect(bo.item("Ice")).toMatchObject({ badge: "1 vote", selected: false, enabled: true });
    ann.press("Ice");
    expect(actions).toEqual([{ type: "voteOption", option: "stage", choice: "ice" }]);
  });

  test("a phone's Stage tile shows the winning stage, not its own losing vote", () => {
    const { room, ann, bo } = gather(["Ann", "Bo", "Cy"]);
    expect(ann.item("Stage").detail).toBe("Vote for one");
    room.change((party) => {
      ["mud", "ice", "ice"].forEach((stage, id) =>
        party.people[id].optionVotes[party.game] = { stage }
      );
      party.options = { stage: "ice" };
    });
    expect(ann.item("Stage").detail).toBe("Ice");
    expect(ann.item("Stage")).toEqual(bo.item("Stage"));
  });

  test("a stage vote closes when the party turns to a game without stages", () => {
    const { room, ann, bo, actions } = gather();
    ann.press("Stage");
    for (const label of ["Game", "Duel"]) bo.press(label);
    expect(actions).toEqual([{ type: "voteGame", game: "duel" }]);
    room.change((party) => party.game = "duel");
    expect([ann.scene.name, bo.scene.name]).toEqual(["Lobby", "Game vote"]);
    expect(words(bo)).toMatch(/^Up next: Duel\./);
  });
});

describe("the host", () => {
  test("sets options, bots and the room, and starts", () => {
    const { room, ann, actions } = gather();
    room.change(({ bots }) => bots.push({ id: 9, side: 1, level: "easy" }));
    const presses = ["Host options", "Rope", "Long", "Done", "Bots", "Hard", "Add to Coral"];
    for (const label of [...presses, "Add to Sky", "▲ Easy", "Done"]) ann.press(label);
    for (const label of ["Lock the room", "Hide the code", "List publicly"]) ann.edit(label, true);
    ann.press("Start now");
    expect(actions).toEqual([
      { type: "setOption", option: "rope", choice: "long" },
      { type: "setBotLevel", level: "hard" },
      { type: "addBot", side: 0, level: "normal" },
      { type: "removeBot", id: 9 },
      { type: "setRoom", setting: "locked", value: true },
      { type: "setRoom", setting: "codeHidden", value: true },
      { type: "setRoom", setting: "listed", value: true },
      { type: "start" },
    ]);
  });

  test("removes someone in two presses", () => {
    const { ann, actions } = gather(["Ann", "Bo", "Cy"]);
    for (const label of ["Host options", "Remove someone", "Remove", "Cy"]) ann.press(label);
    expect(actions).toEqual([]);
    ann.press("Remove");
    expect(actions).toEqual([{ type: "remove", personId: 2 }]);
  });

  test("loses the host's pages with the role, and the next player gains them", () => {
    const { room, ann, bo } = gather();
    expect(bo.labels).not.toContain("Host options");
    ann.press("Host options");
    room.drop(room.party.devices[0]);
    expect(ann.scene.name).not.toBe("Host options");
    expect(bo.labels).toEqual(expect.arrayContaining(["Host options", "Start now"]));
  });
});

test("settings offer every setting, and recentre", () => {
  const { ann, actions } = gather();
  ann.press("Settings");
  for (const { item } of itemsOf(ann.scene)) {
    if (item.kind === "slider") ann.edit(item.label, item.max);
    if (item.kind === "toggle") ann.edit(item.label, !item.value);
  }
  const changed = Object.assign({}, ...actions.map(({ settings }) => settings));
  for (const [setting, before] of Object.entries(DEFAULT_SETTINGS)) {
    expect(changed[setting], setting).toBeTypeOf(typeof before);
    expect(changed[setting], setting).not.toBe(before);
  }
  ann.press("Recentre");
  expect(actions.at(-1)).toEqual({ type: "recentre" });
});

describe("around a match", () => {
  test("players leave their menus, and someone without a seat waits", () => {
    const { room, ann, bo, cy } = gather(["Ann", "Bo", "Cy"], "duel");
    ann.press("Settings");
    cy.press("Game");
    room.enter({ name: "playing" });
    expect([ann.scene, bo.scene, cy.scene.name]).toEqual([null, null, "Waiting"]);
    room.pause("asked", [0], 30);
    expect([ann.scene.name, cy.scene.name]).toEqual(["Paused", "Waiting"]);
  });

  test("whoever paused can resume at once, and the others after the wait", () => {
    const { room, ann, bo, actions } = gather();
    room.pause("asked", [0], 12);
    expect(words(bo)).toBe("Ann paused the match. You can resume it in 12 s.");
    expect(primaryEvent(bo.scene)).toBeNull();
    pressOneButton(ann);
    room.pause("asked", [0], 0);
    pressOneButton(bo);
    expect(actions).toEqual([{ type: "resume" }, { type: "resume" }]);
  });

  test("once someone has been gone for the whole pause, the other chooses the win or a bot", () => {
    const { room, ann, actions } = gather();
    room.pause("dropped", [1], 5);
    expect(words(ann)).toBe("Bo lost connection. Waiting 5 s for them.");
    expect(ann.labels).not.toContain("Take the win");
    room.pause("dropped", [1], 0);
    ann.press("Take the win");
    pressOneButton(ann);
    expect(actions).toEqual([{ type: "claimWin" }, { type: "coverWithBot" }]);
  });

  test("the host is asked before a match is ended for everyone", () => {
    const { room, ann, bo, actions } = gather();
    room.pause("asked", [0], 30);
    expect(bo.labels).not.toContain("End match");
    ann.press("End match");
    expect(actions).toEqual([]);
    ann.press("End it");
    expect(actions).toEqual([{ type: "toLobby" }]);
  });

  test("a phone is told that its screen is gone, even during play", () => {
    const { room, ann } = gather();
    room.enter({ name: "playing" });
    room.drop(room.screen);
    expect(ann.scene.name).toBe("Screen lost");
  });

  test("a result shows each phone the scores, and the one button asks for a rematch", () => {
    const { room, ann, bo, cy, actions } = gather(["Ann", "Bo", "Cy"], "duel");
    room.finish(rankByScore([7, 4], "points"));
    expect([ann, bo, cy].map((phone) => words(phone, "title"))).toEqual([
      "You win!",
      "Better luck next time",
      "Coral wins",
    ]);
    expect(bo.labels).toEqual(expect.arrayContaining(["● Coral: 7", "▲ Sky: 4"]));
    pressOneButton(bo);
    expect(actions).toEqual([{ type: "ready", ready: true }]);
    room.finish(rankByScore([3, 3], "points"));
    expect(words(ann, "title")).toBe("It's a draw");
  });
});

test("a phone's result says who left and why the match is not ranked, and places by that", () => {
  const { room, ann } = gather();
  room.finish(rankByScore([0, 7], "points"), { leavers: [1], irregularities: ["tuned"] });
  expect(words(ann, "title")).toBe("You win!");
  expect(words(ann)).toMatch(/^Bo left the match\..*so it is not ranked/);
});
