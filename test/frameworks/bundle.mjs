import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';

const isCustomElement = (tag) => tag === 'game-canvas';

const singleFileComponents = {
  name: 'single-file-components',
  setup({ onLoad }) {
    onLoad({ filter: /\.svelte$/ }, ({ path }) => ({
      contents: compile(readFileSync(path, 'utf8'), { filename: path }).js.code,
    }));
    onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const { descriptor } = parse(readFileSync(path, 'utf8'), {
        templateParseOptions: { isCustomElement },
      });
      const templateOptions = { compilerOptions: { isCustomElement } };
      return {
        contents: compileScript(descriptor, { id: path, inlineTemplate: true, templateOptions })
          .content,
        loader: 'ts',
      };
    });
  },
};

/** Bundles code with each framework's development build, which is the one that warns. */
export function bundle(contents, options) {
  return build({
    stdin: { contents, resolveDir: import.meta.dirname },
    absWorkingDir: import.meta.dirname,
    bundle: true,
    jsx: 'automatic',
    tsconfigRaw: {},
    logLevel: 'error',
    define: {
      'process.env.NODE_ENV': '"development"',
      __VUE_OPTIONS_API__: 'false',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
    plugins: [singleFileComponents],
    ...options,
  });
}
