import { allLocales } from "@faker-js/faker";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { nameKey } from "../../../../server/records/players/name-key.ts";
import {
  botName,
  checkName,
  pleasantName,
  useWordLists,
} from "../../../../server/records/players/names.ts";

const list = (text) => text.split(/,\s*/);
const refused = (names, why = /./) => names.filter((name) => checkName(name).fault?.match(why));

test.each([
  "Zoë",
  "山田 太郎",
  "Мария",
  "محمد",
  "علی\u200cرضا",
  "श्रीलक्ष्मी",
  "น้ำผึ้ง",
  "👨‍👩‍👧‍👦".repeat(20),
  "🏴󠁧󠁢󠁷󠁬󠁳󠁿 ❤️",
  "<b>O'Neil</b>",
  "Scunthorpe",
  "Cassandra",
  "Ms Dickens",
  "Yoshito",
  "Hancock",
  "Nigel",
  "Anastasia",
])("%s is a name", (name) => {
  expect(checkName(name)).toEqual({ name });
});

test.each([
  ["  Ann \t Lee\r\n", "Ann Lee"],
  ["\ufeffAnn", "Ann"],
  ["Zoe\u0308", "Zoë"],
  ["A\u200bnn\u202e", "Ann"],
])("%j is tidied to %s", (text, name) => {
  expect(checkName(text)).toEqual({ name });
});

test.each([
  ["", /Type a name/],
  [" \n", /Type a name/],
  ["\u200b\u200d", /invisible/],
  ["\u3164\u2800", /invisible/],
  ["\u0301\ufe0f", /invisible/],
  ["a".repeat(21), /at most 20/],
  ["a".repeat(1e6), /at most 20/],
  ["Ann\0", /cannot be shown/],
  ["Ann\ud800", /cannot be shown/],
  ["Z" + "\u0336".repeat(30), /cannot be shown/],
  ["FUCK", /offend/],
  ["sh1t head", /offend/],
  ["f.u.c.k", /offend/],
  ["ｆｕ\u200dｃｋ", /offend/],
])("refused name %# gets a message that says why", (text, fault) => {
  expect(checkName(text).fault).toMatch(fault);
});

test("a rude word inside a real name, or across two, is no offence", () => {
  const names = list(`Annalise, Anusha, Fukuda, Fagan, Semenov, Cumhur, Pornchai, Dickinson, Shital,
    Analia, Penistone, Cummings, Bích, Fu Wei, Anaïs, Titus, Dick Van Dyke, Ana L., Rob Itchen,
    McCumber, Assad, Sexton, Montenegro, Niger, Room 455, Classy Bass, ***, Ann * Lee, Guest Star,
    Usha Bolt, Botha`);
  expect(refused(names)).toEqual([]);
});

test("the given names and surnames of every locale pass, but for a rude word itself", () => {
  const names = new Set(
    Object.values(allLocales).flatMap(({ person }) =>
      [person?.first_name, person?.last_name].flatMap((kinds) => Object.values(kinds ?? {}).flat())
    ),
  );
  expect(names.size).toBeGreaterThan(40_000);
  expect(refused([...names], /offend|kept/)).toEqual(["Anal"]);
});

test("abuse is refused, joined to other words or in disguise", () => {
  const names = list(`ass, Ann Ass, asshole, dumbass, Big Dick, dickhead, d1ck, shithead, bullshit,
    sh!t, $h1t, 5H1T, sh*t, f*ck, shiiiit, shit123, 69cunt, c_u_n_t, C U N T, sh it,
    xXshitXx, MrShitPants, fuckyou, motherfucker, iwillfuckit, fuc k, fvck, fuuuck, phuck, fück,
    ѕhіt, ⓢⓗⓘⓣ, b1tch, sonofabitch, n1gger, n i g g a, fag, fags, retarded, wanker, a$$, a55hole,
    p0rn, pornstar, Penis, whores, slutty, rapist, jerk off, twat-face`);
  expect(names.filter((name) => !checkName(name).fault?.includes("offend"))).toEqual([]);
});

test("nobody may take a name that the arcade gives to others", () => {
  const bots = Array.from({ length: 8 }, (_, number) => botName(number));
  const names = ["Former player", "Guest", "Guest 2", "Guеst", ...bots].flatMap((name) => [
    name,
    name.toUpperCase(),
    name.replaceAll(" ", ""),
    name.replaceAll(" ", "_"),
    ` ${name.toLowerCase().replace("e", " e\u200d")} `,
  ]);
  expect(refused(names, /kept for/)).toEqual(names);
});

test("the operator's words are refused or allowed as words, in any script", () => {
  onTestFinished(() => useWordLists({ blocked: [], allowed: [] }));
  useWordLists({
    blocked: ["Noob", "дурак", "sour grapes", "dick", "🖕", "1488", "(a+", "-", "kike"],
    allowed: ["Kike", "Wang Ke Fuk", "guest"],
  });
  const bad = list(
    `noob, NOOBS, n00b 7, Ann Noob, ДУРАК, SourGrapes, Dick, Ann🖕, Ann 1488, Kike Ass, Fuk,
    Guest`,
  );
  expect(refused(bad)).toEqual(bad);
  expect(refused(list("Noobara, Nob, Дураков, Sour, Ann-Lee, KIKE García, Wang Ke Fuk"))).toEqual(
    [],
  );
});

test("an accepted name is accepted again as it stands", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 8 }), (text) => {
      const { name } = checkName(text);
      return name === undefined || checkName(name).name === name;
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("every given name passes the rules, and there are many", () => {
  const names = new Set(Array.from({ length: 4000 }, (_, number) => pleasantName(number)));
  expect(names.size).toBe(41 * 47);
  expect([...names].filter((name) => checkName(name).name !== name)).toEqual([]);
});

test("names that look alike share a key", () => {
  expect(new Set(["Ann", "ANN", "Ánn", "Ａnn", "A\u200dnn"].map(nameKey)).size).toBe(1);
  expect(nameKey("Anna")).not.toBe(nameKey("Ann"));
});
