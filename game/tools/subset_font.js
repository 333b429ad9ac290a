// Cuts the font down to some characters and weights.
// Usage: node subset_font.js TASK SOURCE_FOLDER TARGET_FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: the package has no types
import subsetFont from "subset-font";

const [, source, target] = process.argv.slice(2);

const font = await subsetFont(
  readFileSync(join(source, "font.woff2")),
  readFileSync(join(source, "characters.txt"), "utf8"),
  { targetFormat: "woff2", variationAxes: { wght: { min: 400, max: 600, default: 400 } } },
);
writeFileSync(join(target, "font.woff2"), font);
