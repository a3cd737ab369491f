// The word game says what happened and why, and asks nothing that no longer applies.

import { expect, test } from "./support/fixtures.js";

test("a lost challenge under `double` says that the turn is lost", async ({ visit, terminal }) => {
  const ada = await visit("/");
  await ada.makeRoom("Words", {
    "A bad word": "Wrong challenge loses a turn",
    "First tiles": "CAT",
  });
  const bo = terminal("--name", "Bo", "join", ada.room);
  await expect(ada.state).toHaveText("Your turn");
  await ada.typeWord("H8", "cat\n");
  await bo.shows(/plays CAT/);
  bo.type("challenge");
  for (const place of [ada.moves.last(), ada.verdict])
    await expect(place).toContainText("the challenger loses the turn");
});

test("a question about a move ends with the time for it", async ({ server, visit }) => {
  const ada = await visit("/");
  await ada.makeRoom("Words", { Seats: 1, Clock: "A time for each turn", "Minutes a turn": 0.1 });
  // However slow the click is, the time must not be up before it.
  server.freeze();
  await ada.button("Pass").click();
  await expect(ada.dialog).toContainText("Pass your turn?");
  server.thaw();
  await expect(ada.section("Result")).toBeVisible();
  await expect(ada.dialog).toBeHidden();
});

test("a move that gets no answer is shown to be stuck within 3 s", async ({ server, visit }) => {
  const ada = await visit("/", { prepare: (page) => page.clock.install() });
  await ada.makeRoom("Words", { Seats: 1, Clock: "A time for the game", "First tiles": "CAT" });
  await ada.typeWord("H8", "cat");
  await expect(ada.verdict).toContainText("CAT");
  await ada.page.clock.pauseAt(await ada.page.evaluate(() => Date.now() + 5000));
  server.freeze();
  await ada.page.keyboard.press("Enter");
  await ada.page.clock.runFor(2900);
  const status = ada.page.getByRole("banner").getByRole("status");
  await expect(status).toHaveText("No answer from the server…");
  server.thaw();
  await expect(ada.moves).toHaveText([/CAT/]);
  await expect(status).toBeEmpty();
});
