const PLATFORM_MEMBERS = /(onnected|Changed)Callback$|EventListener$|^createRenderRoot$/;
const PUBLIC_CLASSES = ['GameCanvasElement', 'FrameEvent', 'LagEvent'];

/** Puts a doc comment's wrapped lines back on one line. */
const unwrap = (text) => text?.replace(/\s*\n\s*/g, ' ');
const isPublic = ({ name, privacy, static: isStatic }) =>
  /^\w+$/.test(name) &&
  // A symbol's constant.
  name !== name.toUpperCase() &&
  (privacy ?? 'public') === 'public' &&
  !isStatic &&
  !PLATFORM_MEMBERS.test(name);
const tidy = (entry) => ({
  ...entry,
  description: unwrap(entry.description),
  inheritedFrom: undefined,
  // The alias lets the player compile for a worker too. Users know the page's name for it.
  ...(entry.type?.text === 'Context' && { type: { text: 'CanvasRenderingContext2D' } }),
});

/** The analyzer does not read interfaces, and the attributes' properties are declared on one. */
function readAttributes(ts, node) {
  return node.members
    .filter(ts.isGetAccessor)
    .map(({ name, type, jsDoc: [{ comment, tags }] }) => ({
      name: name.text.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      fieldName: name.text,
      type: { text: type.getText() },
      default: tags.find(({ tagName }) => tagName.text === 'default').comment,
      description: unwrap(comment),
    }));
}

function memberFor({ name, fieldName, ...rest }) {
  return { kind: 'field', name: fieldName, ...rest, attribute: name, reflects: true };
}

/** Drops what is internal, and describes the rest by the entries that users can import. */
function publicSurfaceOnly() {
  const attributes = [];
  return {
    name: 'public-surface-only',
    analyzePhase({ ts, node }) {
      if (ts.isInterfaceDeclaration(node) && node.name.text.endsWith('Properties')) {
        attributes.push(...readAttributes(ts, node));
      }
    },
    packageLinkPhase({ customElementsManifest: manifest }) {
      const all = manifest.modules.flatMap((module) => module.declarations);
      const declarations = PUBLIC_CLASSES.map((name) => all.find((found) => found.name === name));
      for (const declaration of declarations) {
        declaration.members = declaration.members.filter(isPublic).map(tidy);
        if (!declaration.tagName) continue;
        declaration.attributes = attributes;
        declaration.members.push(...attributes.map(memberFor));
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
    'src/element/core-element.ts',
    'src/features/game-canvas.ts',
    'src/generated/properties.ts',
    'src/engine/events.ts',
  ],
  packagejson: false,
  plugins: [publicSurfaceOnly()],
};
