import express from "express";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../../client/net/new-room.ts";
import { roomRoutes } from "../../../server/http/room-routes.ts";
import { stranger } from "../../support/visitors.ts";

test("only the admin token gets a room from a busy server, whether or not the room is stored", async () => {
  const plans = [];
  const directory = { create: (plan) => Promise.resolve(String(plans.push(plan))) };
  const routes = roomRoutes({ directory, adminToken: "right" });
  const listener = express().use("/api", express.json(), routes).listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");

  const caller = stranger(`http://127.0.0.1:${listener.address().port}`);
  await createRoom({ ...caller, adminToken: "right" }, { game: "air-hockey" });
  await createRoom({ ...caller, adminToken: "wrong" }, { game: "air-hockey" });
  await createRoom(caller, { game: "air-hockey", forgetful: true });
  expect(plans.map((plan) => plan.evenIfBusy)).toEqual([true, false, false]);
});
