// Whole games between a browser and the `tauler` command, with a second browser watching.

import { readFile } from "node:fs/promises";
import { PHONE, expect, test } from "./support/fixtures.js";
import { expectFit } from "./support/layout.js";

async function expectFinalScores(server, room, visitors) {
  const { view } = await server.get(`/api/rooms/${room}`);
  expect(view.status).toBe("finished");
  const scores = view.seats.map(({ score }) => `${score.toLocaleString("en")} points`);
  for (const visitor of visitors) await expect(visitor.scores).toHaveText(scores);
  return view;
}

test("a word game to the last tile, through a crash of the server", async ({
  server,
  visit,
  terminal,
}) => {
  const ada = await visit("/", { name: "Ada" });
  await ada.makeRoom("Words", { "First tiles": "QUIZEST ANTHERS", Seed: 7, "Allow hints": true });
  const bo = terminal("--name", "Bo", "join", ada.room);
  await expect(ada.page).toHaveTitle(/^● Your turn/);

  await ada.typeWord("H8", "quiz");
  await expect(ada.verdict).toHaveText("44 points: QUIZ 44 (word ×2)");
  await ada.page.keyboard.press("Enter");
  await bo.shows(/Ada plays QUIZ/);
  await expect(ada.page).toHaveTitle(/^Bo to move/);

  const watcher = await visit(ada.path, PHONE);
  await expect(watcher.moves).toHaveText([/Ada: QUIZ\+44H8 right/]);
  await expect(watcher.square("K8")).toHaveAccessibleName("K8, Z, worth 10, last move");
  await expect(watcher.rack).toHaveCount(0);
  await expect(ada.page.getByText("1 watcher")).toBeVisible();
  bo.type("THIN 6 10 down");
  await expect(ada.announcements).toContainText(
    "Bo played THIN at J6 down for 9 points, total 9. Your turn",
  );

  // A move made while the server is down is played once it is back.
  await ada.typeWord("J10", "s");
  await expect(ada.verdict).toContainText("THINS");
  await server.kill();
  await expect(ada.page.getByText("Reconnecting…")).toBeVisible();
  await ada.button(/^Play/).click();
  await server.start();
  await expect(watcher.moves).toHaveText([/QUIZ/, /THIN/, /THINS/]);
  await bo.shows(/Ada plays THINS/);
  await ada.page.reload();
  await expect(ada.rack).toHaveCount(7);

  for (let played = 3; await ada.section("Result").isHidden();) {
    if (played++ % 2) {
      await bo.playBestHint();
    } else {
      const { bag } = (await server.get(`/api/rooms/${ada.room}`)).view;
      if (bag < 7) await expect(ada.button("Exchange")).toBeDisabled();
      if (bag === 0) {
        await expect(watcher.page.locator(".remarks").first()).toContainText(/\d tiles?/);
        await expectFit(watcher, "the count of each rack");
      }
      await ada.button("Hint").click();
      const best = ada.dialog.getByRole("button").first();
      const isPlacement = (await best.textContent()).includes(" at ");
      await best.click();
      if (isPlacement) await ada.button(/^Play for/).click();
    }
    await expect(ada.moves.nth(played - 1)).toBeAttached();
  }
  const view = await expectFinalScores(server, ada.room, [ada, watcher]);
  expect(view.bag).toBe(0);
  await expect(watcher.tilesOnBoard).toHaveCount(view.board.join("").replaceAll(".", "").length);
  await expect(watcher.section("Result")).toContainText("✓ The draws check out");
  await expect(watcher.page.getByRole("img", { name: /^The scores/ })).toBeVisible();

  await expect(watcher.moves.last()).toContainText(
    /Went out.*twice the tiles that \w+ has left: [A-Z?]/,
  );
  await watcher.moves.last().click();
  await expect(watcher.page.locator(".past-rack .tile").first()).toBeVisible();

  await watcher.button("Go to the start").click();
  await expect(watcher.tilesOnBoard).toHaveCount(0);
  await watcher.button("Next move").click();
  await watcher.button("Next move").click();
  await expect(watcher.tilesOnBoard).toHaveCount(7);
  await expect(watcher.scores).toHaveText(["44 points", "9 points"]);
  await expect(watcher.page.getByText("Bo held")).toContainText("A N T H E R S");

  expect(await readFile(await ada.download("Download GCG"), "utf8")).toMatch(
    /^>Ada: \S+ 8H QUIZ \+44 44/m,
  );
  expect(await terminal("verify", await ada.download("Download record")).ended).toBe(0);
});

test("a dice game to the target, through a crash of the server", async ({
  server,
  visit,
  terminal,
}) => {
  const ada = await visit("/", { name: "Ada" });
  await ada.makeRoom("Dice", {
    Preset: "Simple",
    "Target score": 1500,
    "First dice": "152346 1112 223346 111",
  });
  const watcher = await visit(ada.path, { colorScheme: "dark" });
  const bo = terminal("--name", "Bo", "join", ada.room);

  await ada.button("Roll").click();
  await ada.button("Keep a 2").click();
  await expect(ada.verdict.locator(".bad")).toBeVisible();
  await expect(ada.button("Roll")).toBeDisabled();
  for (const face of [2, 1, 5]) await ada.button(`Keep a ${face}`).click();
  await ada.button("Roll 4 dice").click();
  await expect(watcher.section("Table")).toContainText("Set aside 1 5");

  await server.kill();
  await server.start();
  await ada.button("Keep all that score").click();
  await ada.button("Bank 1,150").click();
  bo.type("roll");
  await expect(watcher.moves).toHaveText([/Ada: Banked\+1,150/, /Bo: Bust/]);
  await expect(watcher.section("Table")).toContainText("Bust!");
  await watcher.expectAccessible();

  for (let turn = 0; turn < 100; turn++) bo.type("roll\nbank");
  const keepAll = ada.button("Keep all that score");
  await expect(async () => {
    if (await keepAll.isEnabled({ timeout: 100 }).catch(() => false))
      await ada.page.keyboard.press("a");
    for (const key of "br") await ada.page.keyboard.press(key);
    expect(await ada.section("Result").isVisible()).toBe(true);
  }).toPass({ intervals: [300] });
  const view = await expectFinalScores(server, ada.room, [ada, watcher]);
  expect(view.result.reason).toBe("target");
  await expect(ada.section("Result")).toContainText("✓ The draws check out");
  await expect(ada.section("Result")).toContainText("Your own entropy went into every draw");
});
