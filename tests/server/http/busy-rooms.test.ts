import express from "express";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../../client/net/new-room.ts";
import { guardCalls } from "../../../server/http/guards.ts";
import { roomRoutes } from "../../../server/http/room-routes.ts";
import { CATALOGUE } from "../../support/games.ts";
import { stranger } from "../../support/visitors.ts";

test("only the admin token's rooms come out of no address's share, whether or not the room is stored", async () => {
  const plans = [];
  const directory = { create: (plan) => Promise.resolve(String(plans.push(plan))) };
  const routes = roomRoutes({ catalogue: CATALOGUE, directory, adminToken: "right" });
  const guard = guardCalls({ adminToken: "right" });
  const listener = express().use("/api", guard, express.json(), routes).listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");

  const caller = stranger(`http://127.0.0.1:${listener.address().port}`);
  await createRoom({ ...caller, adminToken: "right" }, { game: "air-hockey" });
  await createRoom({ ...caller, adminToken: "wrong" }, { game: "air-hockey" });
  await createRoom(caller, { game: "air-hockey", forgetful: true });
  expect(plans.map((plan) => plan.addresses)).toEqual([[null], ["127.0.0.1"], ["127.0.0.1"]]);
});
