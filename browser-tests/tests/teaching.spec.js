// A newcomer learns each game at the table.

import { PHONE, expect, test } from "./support/fixtures.js";

async function keepAll(ada) {
  await ada.button("Keep all that score").click();
  await expect(ada.verdict).toContainText("Keeping");
}

/** The text that is set in the largest type. */
const largestText = ({ page }) =>
  page.getByRole("main").evaluate((main) => {
    const size = (element) => parseFloat(getComputedStyle(element).fontSize);
    const hasText = (element) => element.checkVisibility() && element.firstChild instanceof Text;
    return [...main.querySelectorAll("*")].filter(hasText).sort((a, b) => size(b) - size(a))[0]
      .textContent;
  });

test("the how-to is made from the room's rules, and is open until a game has been played", async ({
  visit,
}) => {
  const ada = await visit("/");
  const howTo = ada.page.locator(".panel .how-to");
  await ada.makeRoom("Words", { Seats: 1 });
  await expect(howTo).toBeVisible();
  await expect(howTo).toContainText(
    /right or down.*covers the star.*\(English\).*adds 50.*exchange/,
  );
  await expect(ada.page.getByText("House rules")).toBeHidden();
  await ada.confirm("Resign");
  await expect(ada.section("Result")).toBeVisible();
  expect(await largestText(ada)).toBe("Final score: 0");

  await ada.page.goBack();
  await ada.makeRoom("Words", { Preset: "Classroom", "Bonus for all seven tiles": 20 });
  await expect(howTo).toBeHidden();
  await ada.button("How to play").click();
  await expect(ada.dialog).toContainText(
    /down, or up.*anywhere.*Any word goes.*ends your game.*each time.*adds 20.*Passing ends/,
  );
  await expect(ada.page.locator(".facts div", { hasText: "house rule" })).toHaveText([
    /^Bonus for all seven tiles/,
  ]);
});

test("house rules are marked in the room, on its scoring card and in the lobby", async ({
  visit,
}) => {
  const ada = await visit("/");
  await ada.openForm("Dice");
  await ada.fillForm({ Preset: "Simple", Dice: 4, Seed: "" });
  await ada.button("Add the rule").click();
  await ada.submitForm();
  await expect(ada.page.locator(".headline").getByText("House rules")).toBeVisible();
  await expect(ada.page.locator(".facts div", { hasText: "house rule" })).toHaveText([
    /^Full house.*never applies/,
    /^Dice/,
  ]);
  await expect(ada.page.locator(".how-to")).toContainText("Roll 4 dice");
  await ada.page.goBack();
  await expect(ada.section("Your games")).toContainText("House rules");
});

test("a bust names its dice, its loss and its penalty, and outlasts a bot's turn on a clock", async ({
  visit,
}) => {
  const ada = await visit("/", PHONE);
  const bust = "223346 ";
  await ada.makeRoom("Dice", {
    "Other seats go to": "Easy bots",
    Clock: "A time for the game",
    "Least bank": 100,
    "Third bust in a row costs": 500,
    "First dice": `${bust.repeat(4)} 123446 23346 ${bust}`,
  });
  const table = ada.section("Table");
  await expect(
    table.getByText("Play to 10,000. Not opened: a first bank needs 500"),
  ).toBeInViewport();
  for (const moves of [2, 4]) {
    await ada.button("Roll").tap();
    await expect(ada.moves).toHaveCount(moves);
  }
  await expect(table).toContainText("One more bust costs 500.");
  await ada.button("Roll").tap();
  await keepAll(ada);
  await ada.button("Roll 5 dice").tap();
  await expect(table).toContainText(
    "Bot (easy) rolled 2 2 3 3 4 6: nothing scores. The third bust",
  );
  await expect(
    table.getByText(
      "You rolled 2 3 3 4 6: nothing scores. 100 lost. The third bust in a row costs 500 of the score.",
    ),
  ).toBeInViewport();
});

test("the last round shows the score to beat, warns of a losing bank, and ends with the result", async ({
  visit,
  terminal,
}) => {
  const bo = terminal(
    "--name",
    "Bo",
    "play",
    "dice",
    ...["target=1000", "opening=0", "minimum=100", "script=123456123446"].flatMap((option) => [
      "-o",
      option,
    ]),
  );
  const [room] = await bo.shows(/\b[A-Z\d]{6}\b/);
  const ada = await visit(`/rooms/${room}`);
  await ada.button("Take a seat").click();
  await expect(ada.section("Table")).toContainText("Play to 1,000. A bank needs 100.");
  await expect(ada.state).toHaveText("Bo to move");
  bo.type("roll\nbank");
  await expect(ada.section("Table")).toContainText("the score to beat is 1,500, by Bo");
  await ada.button("Roll").click();
  await keepAll(ada);
  await expect(ada.verdict).toContainText("Banking now loses: 100 is short of 1,500.");
  await ada.confirm("Bank 100", "Cancel");
  await ada.confirm("Bank 100", "Bank anyway");
  await expect(ada.section("Result")).toContainText("Bo reached 1,000.");
  expect(await largestText(ada)).toBe("Bo wins");
});

test("a resignation clears the dice, and is named as the cause", async ({ visit }) => {
  const ada = await visit("/", { name: "Ada" });
  await ada.makeRoom("Dice", { "Other seats go to": "Easy bots", "First dice": "123446" });
  await ada.button("Roll").click();
  await expect(ada.button("Keep a 1")).toBeVisible();
  await ada.confirm("Resign");
  await expect(ada.section("Result")).toContainText("Ada resigned.");
  await expect(ada.section("Table").locator(".die:not(.unthrown)")).toHaveCount(0);
});

test("a move and the start of a turn each have a sound, until the switch is off", async ({
  visit,
}) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (time) {
        window.notes++;
        start.call(this, time);
      };
    });
  const ada = await visit("/", { prepare });
  const notes = () => ada.page.evaluate(() => window.notes);
  await ada.makeRoom("Words", { "Other seats go to": "Easy bots" });
  await expect(ada.state).toHaveText("Your turn");
  const before = await notes();
  await ada.confirm("Pass");
  await expect.poll(notes).toBe(before + 3);
  await ada.button("Sounds").click();
  await ada.page.reload();
  await expect(ada.button("Sounds")).toHaveAttribute("aria-pressed", "false");
  await ada.confirm("Pass");
  await expect(ada.moves).toHaveCount(4);
  expect(await notes()).toBe(0);
});
