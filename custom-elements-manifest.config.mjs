const PLATFORM_MEMBERS = /Callback$|EventListener$|^createRenderRoot$/;
const PUBLIC_CLASSES = ['GameCanvasElement', 'FrameEvent', 'LagEvent'];

/** Puts a doc comment's wrapped lines back on one line. */
const unwrap = (text) => text?.replace(/\s*\n\s*/g, ' ');
const isPublic = ({ name, privacy, static: isStatic }) =>
  !name.startsWith('#') &&
  (privacy ?? 'public') === 'public' &&
  !isStatic &&
  !PLATFORM_MEMBERS.test(name);
const tidy = (entry) => ({
  ...entry,
  description: unwrap(entry.description),
  inheritedFrom: undefined,
});

/** Drops what is internal, and describes the rest by the entries that users can import. */
function publicSurfaceOnly() {
  return {
    name: 'public-surface-only',
    packageLinkPhase({ customElementsManifest: manifest }) {
      const all = manifest.modules.flatMap((module) => module.declarations);
      const declarations = PUBLIC_CLASSES.map((name) => all.find((found) => found.name === name));
      for (const declaration of declarations) {
        declaration.members = declaration.members.filter(isPublic).map(tidy);
        if (!declaration.tagName) continue;
        declaration.attributes = declaration.attributes
          .filter(({ fieldName }) => fieldName)
          .map(tidy);
        declaration.events = declaration.events.filter(({ description }) => description);
        declaration.superclass = { name: 'ReactiveElement', package: 'lit' };
      }
      const reference = (name) => ({ name, module: 'dist/element.js' });
      const exports = PUBLIC_CLASSES.map((name) => ({
        kind: 'js',
        name,
        declaration: reference(name),
      }));
      const definition = {
        kind: 'custom-element-definition',
        name: 'game-canvas',
        declaration: reference('GameCanvasElement'),
      };
      manifest.modules = [
        { kind: 'javascript-module', path: 'dist/element.js', declarations, exports },
        {
          kind: 'javascript-module',
          path: 'dist/index.js',
          declarations: [],
          exports: [...exports, definition],
        },
      ];
    },
  };
}

export default {
  globs: [
    'src/element/game-canvas.ts',
    'src/element/attribute-properties.ts',
    'src/canvas/events.ts',
  ],
  packagejson: false,
  plugins: [publicSurfaceOnly()],
};
