// Drawings into images or a PDF, for ../renderer.c. The host brings whatever turns SVG into pixels.
import { PDFDocument } from "@cantoo/pdf-lib";

/** @typedef {{format: "png" | "pdf", drawings: string[], art: Record<string, string>}} Job */
/** @typedef {(svg: string, type: "png" | "jpeg") => Promise<string>} Rasterize It gives a data URL. */

const PIXELS_PER_MILLIMETRE = 12; // Just over 300 to an inch.
const POINTS_PER_MILLIMETRE = 72 / 25.4;
const PAGE_SIZE = /width="([\d.]+)mm" height="([\d.]+)mm"/;

/** An SVG that is used as an image can load nothing. @param {string} svg @param {Job["art"]} art */
function withArt(svg, art) {
  return svg.replace(/(<image [^>]*?href=")(\d+\.\w+)"/g, (_, start, name) => `${start}${art[name]}"`);
}

/** @param {Job} job @param {Rasterize} rasterize */
async function bind({ drawings, art }, rasterize) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (const svg of drawings) {
    const size = (PAGE_SIZE.exec(svg) ?? []).slice(1).map(Number);
    const [across, down] = size.map((length) => Math.round(length * PIXELS_PER_MILLIMETRE));
    const [width, height] = size.map((length) => length * POINTS_PER_MILLIMETRE);
    const page = withArt(svg.replace(PAGE_SIZE, `width="${across}" height="${down}"`), art);
    pdf
      .addPage([width, height])
      .drawImage(await pdf.embedJpg(await rasterize(page, "jpeg")), { width, height });
  }
  return pdf.saveAsBase64({ dataUri: true });
}

/** Takes and gives JSON. @param {string} asked @param {Rasterize} rasterize */
export async function render(asked, rasterize) {
  /** @type {Job} */
  const job = JSON.parse(asked);
  const urls = [];
  try {
    if (job.format === "pdf") urls.push(await bind(job, rasterize));
    else for (const svg of job.drawings) urls.push(await rasterize(withArt(svg, job.art), "png"));
    return JSON.stringify({ urls });
  } catch (error) {
    return JSON.stringify({ error: `the cards could not be drawn: ${/** @type {Error} */ (error).message}` });
  }
}
