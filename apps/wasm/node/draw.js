// Renders the job on its standard input. sharp has the same librsvg that a native build runs.
import { text } from "node:stream/consumers";
import { render } from "../common/rendering.js";

const JPEG = { quality: 95, chromaSubsampling: "4:4:4" };

/** @type {import("../common/rendering.js").Rasterize} */
async function rasterize(svg, type) {
  const { default: sharp } = await import("sharp").catch(() => {
    throw new Error(
      "that takes the package `sharp`, which npm left out; install icewright again with --include=optional",
    );
  });
  for (const [url, data] of svg.matchAll(/data:image\/(?:gif|webp);base64,([^"]*)/g)) {
    const art = await sharp(Buffer.from(data, "base64")).png().toBuffer(); // Its librsvg reads neither.
    svg = svg.replaceAll(url, `data:image/png;base64,${art.toString("base64")}`);
  }
  const drawing = sharp(Buffer.from(svg), { unlimited: true });
  const image = type === "png" ? drawing.png() : drawing.flatten({ background: "white" }).jpeg(JPEG);
  return `data:image/${type};base64,${(await image.toBuffer()).toString("base64")}`;
}

process.stdout.write(await render(await text(process.stdin), rasterize));
