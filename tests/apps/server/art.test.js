// Art leaves its author's folder without its metadata, and still shows the same picture.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { launchBrowser } from "./browsing.js";
import { icewright, scratch, Server } from "./support.js";

const browser = await launchBrowser();
const page = await browser.newPage();
after(() => browser.close());

const PLACE = Buffer.from("GPS 51.5007 N 0.1246 W");
const urlOf = (bytes, type) => `data:image/${type};base64,${bytes.toString("base64")}`;
const bytesOf = (url) => Buffer.from(url.split(",")[1], "base64");
const insert = (bytes, at, ...parts) =>
  Buffer.concat([bytes.subarray(0, at), ...parts.map((part) => Buffer.from(part)), bytes.subarray(at)]);

const draw = (type) =>
  page
    .evaluate((wanted) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 30, height: 20 });
      canvas.getContext("2d").fillRect(5, 5, 10, 10);
      return canvas.toDataURL(`image/${wanted}`);
    }, type)
    .then(bytesOf);

const pixelsOf = (url) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL();
  }, url);

// It says that the picture lies on its side.
const EXIF = Buffer.concat([
  Buffer.from("Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0", "latin1"),
  PLACE,
]);
const ONE_PIXEL = Buffer.from("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=", "base64");

async function webp() {
  const bytes = Buffer.concat([
    await draw("webp"),
    Buffer.from("EXIF"),
    Buffer.from([PLACE.length, 0, 0, 0]),
    PLACE,
  ]);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  return bytes;
}

for (const [type, image] of Object.entries({
  png: insert(await draw("png"), 33, [0, 0, 0, PLACE.length], "tEXt", PLACE, [0, 0, 0, 0]),
  jpeg: insert(await draw("jpeg"), 2, [0xff, 0xe1, 0, EXIF.length + 2], EXIF),
  gif: insert(ONE_PIXEL, 19, [0x21, 0xfe, PLACE.length], PLACE, [0]),
  webp: await webp(),
}))
  test(`a ${type} is stripped for the docs, the table, the store and a download`, async (t) => {
    const card = (title) =>
      `event "${title}" { faction: anarch, cost: 0, art: "photo"\n play { draw(1 card) } }`;
    const [set, site] = [scratch(), scratch()];
    fs.writeFileSync(path.join(set, "photo"), image);
    fs.writeFileSync(path.join(set, "snap.card"), card("Snap"));
    const copies = [];
    for (const [format, folder] of [
      ["html", "assets"],
      ["markdown", "cards-art"],
    ]) {
      icewright("docs", set, "-o", site, "--format", format);
      const name = fs.readdirSync(path.join(site, folder)).find((each) => each.startsWith("art-"));
      copies.push(fs.readFileSync(path.join(site, folder, name)));
    }

    const server = await Server.start(t, ["--cards", set]);
    const drafts = { files: [{ name: "shot.card", text: card("Shot") }], art: { Shot: urlOf(image, type) } };
    const seat = await server.againstComputer("runner", "rules", {
      drafts,
      deck: { list: "The Catalyst\n9 Snap\n9 Shot" },
    });
    const { cards } = await seat.send({ type: "cards", titles: ["Snap", "Shot"] });
    for (const { faces } of [cards.Snap, cards.Shot])
      copies.push(bytesOf(/data:image[^"]*/.exec(faces[0])[0]));
    assert.ok(!fs.readFileSync(path.join(server.data, "games.sqlite")).includes(image.toString("base64")));

    const { url } = await server.post("workbench", {
      type: "archive",
      drafts: { ...drafts, art: { photo: drafts.art.Shot } },
    });
    fs.writeFileSync(path.join(site, "set.zip"), bytesOf(url));
    execFileSync("python3", ["-m", "zipfile", "-e", path.join(site, "set.zip"), site]);
    copies.push(fs.readFileSync(path.join(site, "photo")));

    for (const copy of copies) {
      assert.ok(image.includes(PLACE) && !copy.includes(PLACE));
      assert.equal(await pixelsOf(urlOf(copy, type)), await pixelsOf(urlOf(image, type)));
    }
  });
