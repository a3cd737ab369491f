// Mouse and finger, at exact points.

import { expect } from "@playwright/test";

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragByFinger(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
  await expect(page.locator(".cell.target")).toHaveCount(1);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The touches carry their own times, so they are a double tap however slow the machine is. */
export async function doubleTap(page, locator) {
  const touch = await page.context().newCDPSession(page);
  const [point, now] = [await middleOf(locator), Date.now() / 1000];
  for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [point] : [];
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: now + index * 0.05,
    });
  }
}
