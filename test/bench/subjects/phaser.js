import Phaser from 'phaser';

export const modes = ['measured', 'cap', 'fixed'];

/** Phaser's fixed step is that of Arcade Physics, which steps only when it has a body. */
export function start({ mode, fps, size: [width, height], update, draw }) {
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    width,
    height,
    transparent: true,
    banner: false,
    audio: { noAudio: true },
    fps: mode === 'cap' ? { limit: fps } : {},
    physics: mode === 'fixed' ? { default: 'arcade', arcade: { fps, fixedStep: true } } : {},
    scene: {
      create() {
        game.events.on('postrender', () => draw(game.context));
        if (mode !== 'fixed') return;
        this.physics.add.body(0, 0, 1, 1);
        this.physics.world.on('worldstep', update);
      },
      update(_time, delta) {
        if (mode !== 'fixed') update(delta / 1000);
      },
    },
  });
  return () => game.destroy(true);
}
