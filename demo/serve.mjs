import { fileURLToPath } from 'node:url';
import { startDevServer } from '@web/dev-server';

const server = await startDevServer({
  readCliArgs: false,
  logStartMessage: false,
  config: {
    // The demos load the build from ../dist, so the whole project is served, to this machine only.
    rootDir: fileURLToPath(new URL('..', import.meta.url)),
    hostname: 'localhost',
    port: Number(process.env.PORT) || undefined,
    // Left on, it would add its own script to the source that each demo shows.
    injectWebSocket: false,
    middleware: [(context, next) => (context.path === '/' ? context.redirect('/demo/') : next())],
  },
});

console.log(`The demos are at http://localhost:${server.config.port}/demo/`);
