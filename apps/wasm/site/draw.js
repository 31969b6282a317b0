// Rendering on a canvas. It is fetched only for an export.
import { urlOf } from "../../web/common/api.js";
import { render } from "../common/rendering.js";

const JPEG_QUALITY = 0.95;

/** @type {import("../common/rendering.js").Rasterize} */
async function rasterize(svg, type) {
  const image = Object.assign(new Image(), {
    src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
  });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = type === "jpeg" ? "white" : "transparent";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0);
  return urlOf(await canvas.convertToBlob({ type: `image/${type}`, quality: JPEG_QUALITY }));
}

/** @param {string} job */
export function draw(job) {
  return render(job, rasterize);
}
