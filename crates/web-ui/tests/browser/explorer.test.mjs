// The explorer over a lobby's public games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Club, DESKTOP, qiyuan } from "./club.mjs";

/** Two clients play some moves once their game starts, and the one who is then to move resigns. */
async function playOut(clients, moves) {
  const allHear = (event) => Promise.all(clients.map((client) => client.hears(event)));
  const [{ seat }] = await allHear("start");
  const mover = (ply) => clients[(ply + seat) % 2];
  for (const [ply, move] of moves.entries()) {
    mover(ply).play(move);
    await allHear("move");
  }
  mover(moves.length).type("resign");
  await allHear("end");
}

async function atTable(club, names, ...flags) {
  const first = club.native(names[0], "xiangqi", ...flags);
  const { code } = await first.hears("waiting");
  return [first, club.native(names[1], ...(code ? ["--table", code] : ["xiangqi", ...flags]))];
}

async function inTournament(club, names, title) {
  const clients = names.map((name) => club.native(name));
  await Promise.all(clients.map((client) => client.hears("connected")));
  const order = (...words) => qiyuan("admin", "tournament", ...words, "--data", club.folder);
  const number = await order("create", title, "xiangqi", "--rounds", "1");
  await order("add", number, ...names);
  await order("start", number);
  return clients;
}

async function lists(phone, count) {
  await phone.page.waitForFunction(
    (it) => document.querySelectorAll(".found li").length === it,
    count,
  );
}

test("public games are explored and searched, and others never appear", async (t) => {
  const club = await Club.open(t);
  await playOut(await atTable(club, ["Ann", "<b>Bo"]), ["h2e2", "h9g7", "h0g2"]);
  await playOut(await atTable(club, ["Secret", "Hidden"], "--private"), ["h2e2", "h7e7"]);
  const phone = await club.visit("/games", { viewport: { width: 320, height: 568 } });
  await phone.press("Explorer");
  await phone.sees("1 game", ".continuations");

  // These end while the index is in use, which finds them when it next looks.
  await playOut(await atTable(club, ["Unseen", "Unwatched"], "--no-spectators"), ["h2e2", "h7e7"]);
  await playOut(await inTournament(club, ["Cy", "Di"], "五羊杯"), ["b2e2", "b9c7"]);
  await phone.touch("h2", "e2");
  await phone.hasMoves(1);
  while (!(await phone.page.locator(".continuations").getByText("2 games").isVisible())) {
    await phone.page.reload();
    await phone.page.locator(".continuations").waitFor();
  }
  await phone.sees("Central Cannon", "#status");
  await phone.press("H8+7 2 50% Red won 1, Black won 1");
  await phone.hasMoves(2);
  await phone.page.getByRole("button", { name: "H2+3 1 100%" }).waitFor();
  await lists(phone, 2);
  await phone.isAccessible();

  const search = async (label, text) => {
    await phone.page.getByLabel(label, { exact: true }).fill(text);
    await phone.page.keyboard.press("Enter");
  };
  await phone.page.locator(".found summary").tap();
  await search("Date", "soon");
  await phone.sees("is no date");
  await search("Date", "2000..");
  await search("Player", "bo ANN");
  await lists(phone, 1);
  await phone.page.reload();
  await phone.hasMoves(2);
  await lists(phone, 1);
  await phone.press("Ann – <b>Bo");
  await phone.hasMoves(3);
  await phone.press("Explore this position");
  await phone.sees("1 game", ".continuations");

  const desktop = await club.visit("/explorer?moves=h2e2+h7e7", {
    ...DESKTOP,
    colorScheme: "dark",
  });
  await desktop.sees("No game has reached this position.");
  await desktop.page.keyboard.press("Home");
  await desktop.sees("2 games", ".continuations");
  await desktop.isAccessible();
  const cup = await desktop.newTab("/explorer?event=wuyang");
  await lists(cup, 1);
  await cup.sees("五羊杯", ".found");
  for (const name of ["Secret", "Unseen"]) {
    await (await desktop.newTab(`/explorer?player=${name}`)).sees("No game fits");
  }
});

test("a line of up to 200 plies is explored, and a wrong address says what is wrong", async (t) => {
  const club = await Club.open(t);
  const line = "h0g2+h9g7+g2h0+g7h9+".repeat(50);
  const phone = await club.visit(`/explorer?moves=${line}`);
  await phone.hasMoves(200);
  await (await phone.newTab(`/explorer?moves=${line}h2e2`)).sees("no further than 200");
  await (await phone.newTab("/explorer?moves=h2e2+h2e2")).sees("h2e2");
  const requests = [];
  const prepare = (context) => context.on("request", (request) => requests.push(request.url()));
  await club.visit("/", { prepare });
  assert(!requests.some((url) => url.includes("explorer")), "only its own page loads its style");
});

test("the list of games grows to a hundred and no further", async (t) => {
  const club = await Club.open(t);
  const clients = await atTable(club, ["Ann", "Bo"]);
  for (let game = 0; game < 101; game++) {
    await playOut(clients, ["h2e2", "h9g7"]);
    for (const client of clients) client.type("rematch");
  }
  const phone = await club.visit("/explorer");
  await phone.sees("101 games", ".continuations");
  for (const listed of [10, 40, 70]) {
    await lists(phone, listed);
    await phone.press("Show more");
  }
  await lists(phone, 100);
  assert.equal(await phone.page.getByRole("button", { name: "Show more" }).count(), 0);
});
