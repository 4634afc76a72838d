export function warn(message: string): void {
  console.warn(`<game-canvas>: ${message}`);
}
