import { reason } from './api.js';
import { button, byId, el, fill } from './dom.js';

/** @import {Child} from './dom.js' */

let fading = 0;

/**
 * Says something in passing.
 * @param {Child[]} words
 */
export function toast(...words) {
  const box = fill(byId('toast'), ...words);
  box.onclick = () => fill(box);
  clearTimeout(fading);
  fading = setTimeout(() => fill(box), 3000 + 50 * (box.textContent ?? '').length);
}

/**
 * Says what is wrong for as long as it is, or with no words, that all is well again.
 * @param {string} [words]
 */
export function warn(words) {
  fill(byId('warning'), words);
}

/**
 * Runs what a button does, and says why if it fails.
 * @param {() => Promise<unknown>} work
 */
export const trying = (work) => () => work().catch((failure) => toast(reason(failure)));

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button('✕', closeDialog, { className: 'plain', ariaLabel: 'Close' });
  const box = fill(
    dialog(),
    el('div', {}, el('header', {}, el('h2', { id: 'dialog-title' }, title), close), ...content),
  );
  box.onclick = (event) => {
    if (event.target === box) closeDialog();
  };
  if (!box.open) box.showModal();
}

export function closeDialog() {
  dialog().close();
}

/**
 * Asks before something that cannot be taken back.
 * @type {(question: string, yes: string, then: () => unknown) => void}
 */
export function confirmFirst(question, yes, then) {
  const agree = () => {
    closeDialog();
    then();
  };
  openDialog(
    question,
    el('div', { className: 'choices' }, button(yes, agree, { className: 'primary' }), button('Cancel', closeDialog)),
  );
}

/** @type {(name: string, type: string, text: string) => void} */
export function download(name, type, text) {
  const address = URL.createObjectURL(new Blob([text], { type }));
  el('a', { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

const dialog = () => /** @type {HTMLDialogElement} */ (byId('dialog'));
