// What must be true of any screen.
import assert from "node:assert/strict";
import axe from "axe-core";

/** Runs in the page. A control counts as far as it is in sight; a title in the log is pressed by its line. */
function findLayoutFaults(least) {
  const root =
    [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector("#room:not([hidden])") ??
    document.body;
  const nameOf = (control) => (control.ariaLabel ?? (control.textContent || control.id)).slice(0, 50);
  const inSight = (control) => {
    let { left, top, right, bottom } = control.getBoundingClientRect();
    for (
      let around = control.parentElement;
      around && around !== root.parentElement;
      around = around.parentElement
    ) {
      const { overflowY, display } = getComputedStyle(around);
      if (overflowY === "visible" || display === "contents") continue;
      const box = around.getBoundingClientRect();
      [left, top] = [Math.max(left, box.left), Math.max(top, box.top)];
      [right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)];
    }
    return { left, top, right, bottom };
  };
  const controls = [...root.querySelectorAll("button:not(.mention), a, select, input, textarea, summary")]
    .filter((control) => control.checkVisibility() && !control.closest(".CodeMirror"))
    .map((control) =>
      control.matches("[type=radio], [type=checkbox]") ? control.closest("label") : control,
    );
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push(`the page is ${page.scrollWidth} wide`);
  for (const part of document.querySelectorAll(".field-of-play, .prompt, .score, .seat, dialog"))
    if (part.scrollWidth > part.clientWidth + 3) faults.push(`${part.className} is cut off`);
  const boxes = controls.map(inSight);
  controls.forEach((control, place) => {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < least - 0.5) faults.push(`${nameOf(control)} is ${width} by ${height}`);
    const [own, chip] = [boxes[place], control.matches(".chip")];
    boxes.slice(0, place).forEach((other, earlier) => {
      const across = Math.min(own.right, other.right) - Math.max(own.left, other.left);
      const down = Math.min(own.bottom, other.bottom) - Math.max(own.top, other.top);
      const onItsCard =
        chip &&
        controls[earlier].matches(".picture-of") &&
        control.closest(".piece") === controls[earlier].parentElement;
      if (across > 1 && down > 1 && !onItsCard)
        faults.push(`${nameOf(control)} lies over ${nameOf(controls[earlier])}`);
    });
  });
  return faults;
}

/** Nothing is wider than the screen, no control lies over another, and each is large enough. */
export async function assertLaidOut(page, least = 44, about = undefined) {
  const faults = await page.evaluate(findLayoutFaults, least);
  assert.deepEqual(faults, [], about && `${about}: ${faults.join("; ")}`);
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`)),
    [],
  );
}
