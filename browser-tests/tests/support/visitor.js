// What a person does on the page, by the names that the page gives things.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

export class Visitor {
  constructor(page) {
    this.page = page;
    this.state = page.locator(".state");
    this.verdict = page.locator(".verdict");
    this.scores = page.locator(".seat .score");
    this.moves = page.getByRole("list", { name: "Moves" }).getByRole("listitem");
    this.rack = page.getByRole("group", { name: "Your rack" }).getByRole("button");
    this.tilesOnBoard = page.locator(".cell .tile");
    this.dialog = page.getByRole("dialog");
    this.announcements = page.getByRole("log", { name: "Announcements" });
  }

  get path() {
    return new URL(this.page.url()).pathname;
  }

  get room() {
    return this.path.split("/").at(-1);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  section(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** Such as `H8`. */
  square(name) {
    return this.page.locator(`.cell[aria-label^="${name},"]`);
  }

  tile(letter) {
    return this.rack
      .and(this.page.getByRole("button", { name: new RegExp(`^${letter}(, worth \\d+)?$`) }))
      .first();
  }

  async rename(name) {
    const input = this.page.getByLabel("Playing as");
    await expect(input).not.toHaveValue("");
    await input.fill(name);
    await input.blur();
  }

  async openForm(game) {
    await this.button("New room", this.section(game)).click();
    await expect(this.button("Make the room")).toBeVisible();
  }

  /** Fills the form for a new room, by the labels of its fields. */
  async fillForm(values) {
    for (const [label, value] of Object.entries(values)) {
      await this.dialog.locator("details").evaluate((folded) => (folded.open = true));
      const input = this.dialog
        .locator("label", { has: this.page.getByText(label, { exact: true }) })
        .locator("input, select");
      if (typeof value === "boolean") await this.dialog.getByLabel(label).setChecked(value);
      else if (await input.evaluate((element) => element.matches("select")))
        await input.selectOption({ label: value });
      else await input.fill(String(value));
    }
  }

  async submitForm() {
    await this.button("Make the room").click();
    await expect(this.state).toBeVisible();
  }

  async makeRoom(game, values) {
    await this.openForm(game);
    await this.fillForm(values);
    await this.submitForm();
  }

  async typeWord(square, keys, direction = "right") {
    await this.square(square).click();
    if (direction === "down") await this.page.keyboard.press("Space");
    await this.page.keyboard.type(keys);
  }

  /** Presses a button, and then the one that confirms it. */
  async confirm(name, verb = name) {
    await this.button(name).click();
    await this.button(verb, this.dialog).click();
  }

  async say(text) {
    await this.page.getByLabel("Chat message").fill(text);
    await this.button("Send").click();
  }

  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).click(),
    ]);
    return download.path();
  }

  /** axe-core finds nothing serious, and nothing sticks out sideways. */
  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ preload: false, resultTypes: ["violations"] })
      .analyze();
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(
      serious.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      ),
    ).toEqual([]);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize().width);
  }
}
