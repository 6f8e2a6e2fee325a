// Bundles each <name>/index.tsx of frontend/ into the package, where the result is committed so that
// pip needs no Node. Usage: node frontend/build.mjs [--check]
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = join(root, "cookies_widget/_hosts/static");
const check = process.argv.includes("--check");
const entries = readdirSync(join(root, "frontend"), { recursive: true })
  .filter((path) => basename(path) === "index.tsx")
  .sort()
  .map((path) => [basename(dirname(path)), join(root, "frontend", path)]);

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: ["es2022", "chrome117", "firefox124", "safari17.4"],
  write: false,
};

const widgets = await build({
  ...common,
  entryPoints: Object.fromEntries(entries),
  outdir,
  format: "esm",
  loader: { ".svg": "text" },
  banner: { js: "/* Built from frontend/. Bundled libraries: see NOTICE in this folder. */" },
});

// The JupyterLab extension runs a lesson unasked only if it knows every code cell.
const shippedCode = readdirSync(join(root, "notebooks"))
  .filter((name) => name.endsWith(".ipynb"))
  .sort()
  .flatMap((name) => JSON.parse(readFileSync(join(root, "notebooks", name), "utf8")).cells)
  .filter((cell) => cell.cell_type === "code")
  .map((cell) => [cell.source].flat().join(""));
const languages = JSON.parse(readFileSync(join(root, "frontend/shared/languages.json"), "utf8"));
for (const code of Object.keys(languages)) {
  shippedCode.push(`from cookies_widget import set_language\n\nset_language("${code}")`);
}
const extension = await build({
  ...common,
  entryPoints: [join(root, "frontend/hosts/jupyterlab/main.ts")],
  outfile: join(root, "cookies_widget/_command/labextensions/cookies-widget-start/static/start.js"),
  format: "iife",
  loader: { ".css": "text" },
  define: { SHIPPED_CODE: JSON.stringify([...new Set(shippedCode)]) },
  banner: { js: "/* Built from frontend/hosts/jupyterlab/ and the code of notebooks/. */" },
});
const fonts = join(root, "node_modules/katex/dist/fonts");
const eachFont = readdirSync(fonts)
  .filter((name) => name.endsWith(".woff2"))
  .sort()
  .map((name) => [basename(name, ".woff2"), readFileSync(join(fonts, name), "base64")]);
const typesetter = await build({
  ...common,
  entryPoints: [join(root, "frontend/shared/math/typesetter.ts")],
  outdir,
  format: "iife",
  loader: { ".css": "text" },
  define: { FONTS: JSON.stringify(Object.fromEntries(eachFont)) },
  banner: { js: "/* Built from frontend/. Bundled libraries: see NOTICE in this folder. */" },
});
const outputFiles = [widgets, extension, typesetter].flatMap((built) => built.outputFiles);

const stale = [];
for (const { path, text } of outputFiles) {
  if (!check) {
    writeFileSync(path, text);
    console.log(`${basename(path)}: ${(Buffer.byteLength(text) / 1000).toFixed(1)} KB`);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    stale.push(basename(path));
  }
}
if (stale.length) {
  console.error(`Out of date: ${stale.join(", ")}. Run: make bundles`);
  process.exit(1);
}
