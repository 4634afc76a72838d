import { executeServerCommand } from '@web/test-runner-commands';

const { userAgent } = navigator;
export const isChromium = userAgent.includes('Chrome/');
export const isFirefox = userAgent.includes('Firefox/');
export const isWebKit = !isChromium && !isFirefox;

/** `it`, but skipped outside Chromium because the other drivers lack `ability`. */
export function itInChromium(ability, title, test) {
  if (isChromium) it(title, test);
  else it.skip(`${title} (only Chromium's driver can ${ability})`, test);
}

export function devtools(method, params) {
  return executeServerCommand('devtools', { method, params });
}

export function hideTabFor(milliseconds) {
  return executeServerCommand('hide-tab', { milliseconds });
}
