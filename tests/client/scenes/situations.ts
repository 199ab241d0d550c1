/** Every menu of every game, at its fullest: a whole room, with names of the greatest length. */

import { GAMES } from "../../../games/rules.ts";
import { catalogueOf } from "../../../server/games/catalogue.ts";
import { createCup } from "../../../server/party/cup/cup.ts";
import { runCup } from "../../../server/party/cup/progress.ts";
import { tableOf } from "../../../server/party/cup/table.ts";
import { lineupOf, seatingOf } from "../../../server/party/lineup.ts";
import { rankByScore } from "../../../shared/sim/game.ts";
import { BASEBALL_SCENES } from "../../../games/baseball/tests/server/seat.ts";
import { TAG } from "../../conformance/tag.ts";
import { Gathering } from "../../server/menus/gathering.ts";

const NAMES = [
  "Bouncy Meerkat",
  "Alexandra Montgomery",
  "Bo",
  "Grandpa Christopher",
  "Zoë",
  "Velvet Narwhal",
  "Maximilian",
  "Plucky Otter",
];

/** None of our own games has eight sides. */
const ONLY_TAG = catalogueOf([{ game: TAG }]);

const roomiest = GAMES.map(({ card }) => ({ card, ...card.seating(card.versus) }))
  .sort((a, b) => b.sides.max * b.perSide.max - a.sides.max * a.perSide.max)[0].card;

/** The host's phone, after `prepare` and a press on each of `labels`. */
function at(card, labels, prepare = () => {}, names = NAMES, role = "phone") {
  return () => {
    const room = new Gathering(card.id, names, role, card === TAG.card ? ONLY_TAG : undefined);
    prepare(room);
    const [phone] = room.phones;
    for (const label of labels) phone.press(label);
    return phone;
  };
}

function castVotes(room, card) {
  room.change(({ people, game }) =>
    people.forEach((person, index) => {
      person.ready = index % 2 === 1;
      person.gameVote = GAMES[index % 3 % GAMES.length].card.id;
      for (const [option, { choices, voted }] of Object.entries(card.options)) {
        if (voted) {
          (person.optionVotes[game] ??= {})[option] = choices[index % 3 % choices.length].id;
        }
      }
    })
  );
}

function addBots(room) {
  room.change((party) => {
    const { sides, perSide } = seatingOf(party);
    party.bots = Array.from({ length: sides.max * perSide.max }, (_, id) => (
      { id, side: id % sides.max, level: "normal" }
    ));
  });
}

function finish(room) {
  const sides = new Set(lineupOf(room.party).map(({ side }) => side));
  const saved = { ratings: [{ before: 1180, after: 1204 }], bests: [0], discounts: [] };
  room.finish(rankByScore([...sides].map((side) => 83450 + 1230 * side), "ms"), { saved });
}

/** A pause on account of the second player, who has the longest name. */
function pausedFor(reason, secondsLeft) {
  return (room) => {
    const seat = lineupOf(room.party).findIndex(({ person }) => person?.id === 1);
    room.pause(reason, [seat], secondsLeft);
  };
}

/** A cup at its first vote, or at the step that `stepOf` gives. */
function inCup(stepOf = (party) => party.cup.step) {
  return (room) =>
    room.change((party) => {
      const { card } = party.catalogue.find(party.game);
      Object.assign(party, { cup: createCup(5), options: card.versus });
      runCup(party, []);
      party.cup.step = stepOf(party);
      runCup(party, []);
    });
}

const atDraw = inCup(() => ({ name: "draw" }));

function cheering(room) {
  atDraw(room);
  room.enter({ name: "playing" });
  room.change(({ match }) => match.seats.forEach((seat) => seat.personId = null));
}

function ofGame(card) {
  const votes = (room) => castVotes(room, card);
  const options = Object.entries(card.options).map(([option, { label, voted }]) => [
    option,
    at(card, voted ? [label] : ["Host options", label], votes),
  ]);
  return Object.entries({
    "lobby": at(card, [], votes),
    "lobby-alone": at(card, [], undefined, NAMES.slice(0, 1), "player"),
    "team": at(card, ["Team"], (room) => room.change(({ people }) => people[0].side = 0)),
    "host": at(card, ["Host options"]),
    "bots": at(card, ["Host options", "Bots"], addBots, NAMES.slice(0, 2)),
    "result": at(card, [], finish),
    "cup-draw": at(card, [], atDraw),
    "cup-cheer": at(card, [], cheering),
    ...Object.fromEntries(options),
  }).map(([name, reach]) => [`${card.id}-${name}`, reach]);
}

const [ME] = NAMES;

/** By name, a function that gives a phone which is showing that menu. */
export const SITUATIONS = {
  ...Object.fromEntries(GAMES.flatMap(({ card }) => ofGame(card))),
  ...Object.fromEntries(ofGame(TAG.card).filter(([name]) => /team|bots|result|cup/.test(name))),
  ...BASEBALL_SCENES,
  "body": at(roomiest, [ME]),
  "colour": at(roomiest, [ME, "Colour"]),
  "hat": at(roomiest, [ME, "Hat"]),
  "stick": at(roomiest, [ME, "Stick"]),
  "refused-name": () => {
    const phone = at(roomiest, [ME, "Colour"])();
    phone.edit("Name", "A name that goes on for far too long");
    return phone;
  },
  "game-vote": at(roomiest, ["Game"], (room) => castVotes(room, roomiest)),
  "cup-length": at(roomiest, ["Fieldhouse Cup"]),
  "cup-vote": at(roomiest, [], inCup()),
  "cup-more": at(roomiest, ["More"], inCup()),
  "cup-end": at(roomiest, ["More", "Host options", "End the cup"], inCup()),
  "cup-leave": at(roomiest, ["More", "Leave"], (room) => {
    inCup()(room);
    room.change(({ people, cup }) => {
      people[0].playerId = null;
      cup.entrants[0].points = 12;
    });
  }),
  "cup-result": at(roomiest, [], (room) => [atDraw, finish].forEach((step) => step(room))),
  "cup-podium": at(
    roomiest,
    [],
    inCup((party) => ({ name: "podium", table: tableOf(party, party.cup) })),
  ),
  "no-bots": at(roomiest, ["Host options", "Bots"], undefined, NAMES.slice(0, 2)),
  "settings": at(roomiest, ["Settings"]),
  "remove": at(roomiest, ["Host options", "Remove someone", "Bo"]),
  "paused": at(roomiest, [], pausedFor("asked", 25)),
  "dropped": at(roomiest, [], pausedFor("dropped", 25), NAMES.slice(0, 2)),
  "gone": at(roomiest, [], pausedFor("dropped", 0), NAMES.slice(0, 2)),
  "abandon": at(roomiest, ["End match"], (room) => room.pause("asked", [0], 30)),
  "screen-lost": at(roomiest, [], (room) => room.drop(room.screen)),
  "result-own-screen": at(roomiest, [], finish, NAMES.slice(0, 2), "player"),
  "result-left": at(
    roomiest,
    [],
    (room) =>
      room.finish(rankByScore([4, 7], "points"), { leavers: [1], irregularities: ["tuned"] }),
    NAMES.slice(0, 2),
  ),
  "result-lost": at(roomiest, [], (room) => room.finish(rankByScore([4, 7], "points"))),
  "waiting": at(roomiest, [], (room) => {
    room.enter({ name: "playing" });
    room.change(({ match }) => match.seats[0].personId = null);
  }),
};
