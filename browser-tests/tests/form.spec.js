// The form keeps what was typed, and the ways into a room forgive small slips.

import { expect, test } from "./support/fixtures.js";

const doublesShown = async ({ dialog }, size) =>
  dialog
    .getByRole("img", { name: `A board of ${size}` })
    .locator(".double-letter")
    .getAttribute("d");

test("a board that was kept stays through corrections, and is the room's", async ({
  server,
  visit,
}) => {
  const ada = await visit("/");
  await ada.openForm("Words");
  const keep = ada.field("Use this very board");
  await ada.fillForm({ Layout: "Generated", "Use this very board": true });
  const doubles = await doublesShown(ada, "15 by 15");
  for (const [slip, correction] of [
    [{ "Rows (odd)": 8 }, { "Rows (odd)": 15 }],
    [{ Seed: -1 }, { Seed: "" }],
    [{ Layout: "Standard, 15 by 15" }, { Layout: "Generated" }],
    [{ Preset: "Classroom" }, { Preset: "Classic" }],
  ]) {
    await ada.fillForm(slip);
    await ada.fillForm(correction);
    await expect(keep).toBeChecked();
    expect(await doublesShown(ada, "15 by 15")).toBe(doubles);
  }

  // While another board is on its way, or on show, the box does not claim to keep it.
  server.freeze();
  await ada.fillForm({ "Rows (odd)": 9 });
  await expect(keep).toBeDisabled();
  await expect(keep).not.toBeChecked();
  await expect(ada.dialog.getByRole("img")).toHaveCount(0);
  server.thaw();
  await expect(ada.dialog).toContainText("This is another board");
  await expect(keep).not.toBeChecked();
  await ada.fillForm({ "Rows (odd)": 15 });
  await ada.submitForm();
  const { rules } = await server.get(`/api/rooms/${ada.room}`);
  const due = rules.premiums.flatMap((row, y) =>
    [...row].flatMap((square, x) => (square === "l" ? `M${x}.05 ${y}` : [])),
  );
  expect(doubles.match(/M\d+\.05 \d+/g)).toEqual(due);
});

test("a change of preset, Escape and a lost server all leave the work as it was", async ({
  server,
  visit,
}) => {
  const ada = await visit("/");
  await ada.openForm("Dice");
  await ada.fillForm({ "Target score": 2500, Seed: 3, Seats: 9 });
  await ada.button("Add the rule").click();
  await ada.button("Make the room").click();
  const alert = ada.dialog.getByRole("alert");
  await expect(alert).toContainText("Seats: Type a whole number from 1 to 8.");
  await ada.fillForm({ Seats: 1, Preset: "Zilch" });
  await expect(ada.dialog).not.toContainText("Type a whole number");
  await expect(ada.field("Seats")).not.toHaveAttribute("aria-invalid");
  await expect(ada.dialog).toContainText("Your own changes are kept");
  await ada.page.keyboard.press("Escape");

  await server.kill();
  await expect(ada.page.getByRole("banner")).toContainText("No connection");
  await ada.openForm("Dice");
  await ada.button("Make the room").click();
  await expect(alert).toHaveText("The server cannot be reached. What you typed is kept.");
  await server.start();
  await expect(alert).toBeEmpty();
  await ada.submitForm();
  const { rules } = await server.get(`/api/rooms/${ada.room}`);
  expect(rules).toMatchObject({
    preset: "zilch",
    minimum: 300,
    target: 2500,
    seats: 1,
    practice: true,
  });
  expect(rules.rules.at(-1).rule).toBe("full_house");
  expect((await server.get("/api/rooms")).rooms).toHaveLength(1);

  await ada.page.goBack();
  await ada.openForm("Dice");
  await expect(ada.field("Target score")).toHaveValue("10000");
  await ada.fillForm({ "Target score": 1 });
  await ada.button("Start over").click();
  await expect(ada.field("Target score")).toHaveValue("10000");
});

test("a typed board may have spaces between its squares, and its faults are named", async ({
  visit,
}) => {
  const ada = await visit("/");
  await ada.openForm("Words");
  await ada.fillForm({ Layout: "My own" });
  const rows = ada.dialog.locator("textarea");
  for (const [text, fault] of [
    ["P.x", /Row 1 has “x”/],
    ["P.l\n..", /Row 2 has 2 squares, and row 1 has 3/],
    ["P.\n..", /both sides must be odd/],
    [".", /needs two squares/],
  ]) {
    await rows.fill(text);
    await expect(rows).toHaveAccessibleDescription(fault);
  }
  await rows.fill("P . l\n. p .\n\nl . P ");
  await expect(ada.dialog.getByRole("img")).toHaveAccessibleName("A board of 3 by 3");
  await ada.submitForm();
  await expect(ada.square("C3")).toHaveAccessibleName("C3, triple word");
});

test("a scoring rule that can never apply is pointed out", async ({ visit }) => {
  const ada = await visit("/");
  await ada.openForm("Dice");
  await ada.fillForm({ Seed: "" });
  const count = ada.dialog.getByLabel("How many").last();
  await count.fill("7");
  await expect(count).toHaveAccessibleDescription(
    "Never applies: it needs 7 dice, and the game has 6.",
  );
  const warning = ada.dialog.getByRole("status");
  await expect(warning).toHaveText("1 scoring rule can never apply: So many alike.");
  await ada.fillForm({ Dice: 7 });
  await expect(warning).toBeEmpty();
  await ada.fillForm({ Dice: 9, "Another rule": "A full roll of nothing" });
  await ada.button("Add the rule").click();
  await expect(warning).toContainText("A full roll of nothing");
});

test("a code with a space and a link with a full stop open the room, and Enter takes the seat", async ({
  visit,
}) => {
  const ada = await visit("/");
  await ada.makeRoom("Dice", { Seats: 3 });
  const { room, path } = ada;
  const bo = await visit("/");
  for (const text of [`${room.slice(0, 3)} ${room.slice(3)}`, `Come to ${ada.page.url()}. Now!`]) {
    await bo.page.getByLabel("Room code").fill(text);
    await bo.page.keyboard.press("Enter");
    await expect(bo.section("Invitation")).toBeVisible();
    await bo.page.goBack();
  }
  await bo.page.goto(`${path}.`);
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.page.keyboard.press("Enter");
  await expect(ada.page.locator(".seat").nth(1)).toContainText("Bo");
  expect(bo.path).toBe(path);

  await bo.page.goto(`${path}?as=2`);
  await expect(bo.section("Invitation")).toBeVisible();
  await bo.page.keyboard.press("Enter");
  await expect(ada.state).toHaveText("Your turn");
});
