// A board of cells as a grid that a screen reader can walk through.

import { relabel } from "./page.js";

export const grid = part("grid", "board");
grid.tabIndex = 0;

function part(role, control) {
  const made = document.createElement("div");
  made.setAttribute("role", role);
  if (control) Object.assign(made, { tabIndex: -1 }).dataset.control = control;
  return made;
}

/** Makes the grid `height` rows high, and relabels the rows that `changed` has by number. */
export function updateBoard(height, changed) {
  resize(grid, height, () => part("row"));
  for (const [y, labels] of Object.entries(changed)) {
    const row = grid.children[y];
    resize(row, labels.length, (x) => part("gridcell", `cell:${x}.${y}`));
    labels.forEach((label, x) => relabel(row.children[x], label));
  }
}

/** Returns the cell that a control's id names, if it names one. */
export function cellOf(control) {
  const [, x, y] = control.match(/^cell:(\d+)\.(\d+)$/) ?? [];
  return grid.children[y]?.children[x];
}

function resize(parent, count, make) {
  for (let have = parent.childElementCount; have > count; have--) parent.lastChild.remove();
  for (let have = parent.childElementCount; have < count; have++) parent.append(make(have));
}
