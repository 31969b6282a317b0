// Usage: node build.js BUILD
// Writes BUILD/site and BUILD/npm, from the native program in BUILD and the module in BUILD/wasm.
import { buildSync, build } from "esbuild";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const WEB = path.join(HERE, "../web");
const BUILD = path.resolve(process.argv[2]);
const [SITE, NPM, PROGRAM, MODULE] = ["site", "npm", "icewright", "wasm/icewright.wasm"].map((name) =>
  path.join(BUILD, name),
);
const PACK = "cards.pack";
const BUNDLING = /** @type {const} */ ({
  bundle: true,
  format: "esm",
  logLevel: "warning",
  target: "es2022",
});

// As the server sends it, less what a page cannot say of itself.
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
  "connect-src 'self'; base-uri 'none'; form-action 'none'";

/** @param {string} file @param {string | Uint8Array} contents */
function write(file, contents) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
}

/** By their paths in it. @param {string} folder */
function filesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .sort();
}

/** Of the libraries in the module, and of the packages that are bundled. */
function licences() {
  const folder = path.join(BUILD, "wasm/libraries/licences");
  const { packages } = JSON.parse(fs.readFileSync(path.join(HERE, "package-lock.json"), "utf8"));
  const bundled = Object.keys(packages).filter((name) => name && !packages[name].dev);
  const files = [
    ["icewright", path.join(HERE, "../../LICENSE")],
    ...filesIn(folder).map((name) => [path.parse(name).name, path.join(folder, name)]),
    ...bundled.flatMap((name) =>
      fs
        .readdirSync(path.join(HERE, name))
        .filter((file) => /^licen[cs]e/i.test(file))
        .map((file) => [name.replace(/.*node_modules\//, ""), path.join(HERE, name, file)]),
    ),
  ];
  return files.map(([name, file]) => `==== ${name}\n\n${fs.readFileSync(file, "utf8")}`).join("\n\n");
}

// ---- The site

function copyPages() {
  const safeguards = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="referrer" content="same-origin">`;
  for (const line of fs.readFileSync(path.join(BUILD, "wasm/pages.txt"), "utf8").trim().split("\n")) {
    const [name, file] = line.split(/=(.*)/);
    const text = fs.readFileSync(file, "utf8");
    write(
      path.join(SITE, name),
      name.endsWith(".html") ? text.replace(/<meta charset.*/, `$&\n${safeguards}`) : text,
    );
  }
}

/** The pages' own modules stay as they are, and are found from where the bundle is. @param {string} entry @param {string} name */
function bundleForPage(entry, name) {
  const toRoot = path.posix.relative(path.posix.dirname(name), ".") || ".";
  /** @type {import("esbuild").Plugin} */
  const pages = {
    name: "pages",
    setup: (bundler) =>
      bundler.onResolve({ filter: /\/web\/common\// }, (found) => ({
        path: `${toRoot}/${path.relative(WEB, path.join(found.resolveDir, found.path))}`,
        external: true,
      })),
  };
  const outfile = path.join(SITE, name);
  return build({
    ...BUNDLING,
    minify: true,
    entryPoints: [path.join(HERE, entry)],
    outfile,
    plugins: [pages],
  });
}

/** Gives the size of what it packed. */
function packCardDocs() {
  const names = filesIn(path.join(SITE, "cards")).map((name) => `cards/${name}`);
  const contents = names.map((name) => fs.readFileSync(path.join(SITE, name)));
  let end = 0;
  const places = Object.fromEntries(names.map((name, i) => [name, [end, (end += contents[i].length)]]));
  const input = Buffer.concat([Buffer.from(`${JSON.stringify(places)}\n`), ...contents]);
  execFileSync(
    "zstd",
    ["-q", "-12", "--long=24", `--stream-size=${input.length}`, "-o", path.join(SITE, PACK)],
    { input },
  );
  return input.length;
}

async function buildSite() {
  copyPages();
  await bundleForPage("site/host.js", "common/host.js");
  await bundleForPage("site/draw.js", "draw.js");
  buildSync({ ...BUNDLING, entryPoints: [path.join(HERE, "site/worker.js")], outdir: SITE, minify: true });
  write(path.join(SITE, "icewright.wasm.bin"), gzipSync(fs.readFileSync(MODULE), { level: 9 }));
  write(path.join(SITE, "licences.txt"), licences());
  const files = [...filesIn(SITE), PACK];
  execFileSync(PROGRAM, ["docs", "-o", path.join(SITE, "cards")], { stdio: "pipe" });
  fs.rmSync(path.join(SITE, "cards/.icewright-site"));
  const unpackedBytes = packCardDocs();
  const hash = createHash("sha256");
  for (const name of files) hash.update(fs.readFileSync(path.join(SITE, name)));
  buildSync({
    ...BUNDLING,
    format: "iife",
    entryPoints: [path.join(HERE, "site/offline/offline.js")],
    outdir: SITE,
    define: { RELEASE: JSON.stringify({ id: hash.digest("hex"), files, pack: PACK, unpackedBytes }) },
  });
}

// ---- The npm package

function buildPackage() {
  const { devDependencies } = JSON.parse(fs.readFileSync(path.join(HERE, "package.json"), "utf8"));
  const manifest = {
    name: "icewright",
    version: execFileSync(PROGRAM, ["--version"], { encoding: "utf8" }).trim().split(" ")[1],
    description: "A card language and rules engine for Netrunner: the command line",
    bin: { icewright: "icewright.mjs" },
    license: "MIT",
    engines: { node: ">=20.9" },
    optionalDependencies: { sharp: devDependencies.sharp },
  };
  buildSync({
    ...BUNDLING,
    platform: "node",
    mainFields: ["module", "main"],
    external: ["sharp"],
    entryPoints: ["icewright", "program", "draw"].map((name) => path.join(HERE, `node/${name}.js`)),
    outdir: NPM,
    outExtension: { ".js": ".mjs" },
  });
  fs.copyFileSync(MODULE, path.join(NPM, "icewright.wasm"));
  fs.copyFileSync(path.join(HERE, "node/README.md"), path.join(NPM, "README.md"));
  write(path.join(NPM, "licences.txt"), licences());
  write(path.join(NPM, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

for (const folder of [SITE, NPM]) fs.rmSync(folder, { recursive: true, force: true });
await buildSite();
buildPackage();
