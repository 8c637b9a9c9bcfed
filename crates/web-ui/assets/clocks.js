// Shows whose turn it is, and counts down their clock between the lobby's own readings of it.
/** @import { SeatState } from "./types.js" */

import { play } from "./sound.js";

const LOW_TIME = 10_000;
/** The times on a clock's face. One that shows days has none, and is left as it is. */
const TIMES = /\d+(:\d\d)+/g;

let timer = 0;

/**
 * @param {SeatState[]} seats
 * @param {() => void} ranDown Is called when a clock reaches zero, as it may have another period.
 */
export function runClocks(seats, ranDown) {
  clearTimeout(timer);
  seats.forEach(({ isOnMove, clock }, seat) => {
    const plate = document.querySelector(`.plate[data-seat="${seat}"]`);
    plate?.classList.toggle("on-move", isOnMove);
    const element = plate?.querySelector(".clock");
    if (!element || !clock) return;
    element.textContent = clock.text;
    element.classList.toggle("low", clock.isLow);
    if (clock.left.length > 0) countDown(element, clock.left, Date.now(), ranDown);
  });
}

/**
 * @param {Element} clock
 * @param {number[]} reading What was left of each time on its face.
 * @param {number} since
 * @param {() => void} ranDown
 */
function countDown(clock, reading, since, ranDown) {
  if (!clock.isConnected) return;
  const times = reading.map((time) => Math.max(0, time - (Date.now() - since)));
  const [left] = times;
  clock.textContent = clock.textContent.replace(TIMES, () => formatTime(times.shift() ?? 0));
  if (left <= LOW_TIME && !clock.classList.contains("low")) {
    clock.classList.add("low");
    if (clock.classList.contains("own")) play("hurry");
  }
  const tick = () => countDown(clock, reading, since, ranDown);
  if (left > 0) timer = window.setTimeout(tick, left % 1000 || 1000);
  else if (reading[0] > 0) timer = window.setTimeout(ranDown, 100);
}

/** @param {number} milliseconds */
function formatTime(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const parts = seconds > 7200 ? [Math.floor(minutes / 60), minutes % 60] : [minutes];
  return [...parts, seconds % 60]
    .map((part, place) => String(part).padStart(place ? 2 : 1, "0"))
    .join(":");
}
