import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../../src/engine/run.ts";

const FOLDER = join(import.meta.dirname, "fixtures/pictures");
const read = (path) => new Uint8Array(readFileSync(join(FOLDER, path)));
const SAMPLES = Object.fromEntries(readdirSync(join(FOLDER, "samples")).map((name) => [name, read(`samples/${name}`)]));
const render = createRenderer(engineCatalogues);

function runProject(files, units = ["main.cu"], args = []) {
  return jsonReport(runToEnd({ project: { files, units, options: [] }, args }), render);
}

function run(body, files = {}) {
  const head = 'extern "C" {\n#include "stb_image.h"\n#include <stb/stb_image_write.h>\n}\nint w, h, n;';
  return runProject({ ...files, "main.cu": `${head}\nint main() {\n${body}\n}` });
}

const clean = (stdout) => ({ status: "exited", diagnostics: [], findings: [], stdout });

test("every kind of file loads as it does with the real header", () => {
  const files = { ...SAMPLES, "main.cu": readFileSync(join(FOLDER, "show.cu"), "utf8") };
  const report = runProject(files, ["main.cu"], [...Object.keys(SAMPLES).sort(), "absent.png"]);
  expect(report.stdout.split("\n")).toEqual(readFileSync(join(FOLDER, "show.txt"), "utf8").split("\n"));
  expect(report.findings).toEqual([]);
});

test("a JPEG file gives nearly the colours that were saved", () => {
  const body = `stbi_uc *p = stbi_load("ramp.jpg", &w, &h, &n, 0); int worst = 0;
    for (int i = 0; i < 256; i++) worst = max(worst, max(abs(p[3 * i] - 60 - i % 16 * 8), abs(p[3 * i + 1] - 40 - i / 16 * 8)));
    printf("%d %d %d %d ", w, h, n, worst < 10); stbi_info("grey.jpg", &w, &h, &n); printf("%d", n);`;
  expect(run(body, { "ramp.jpg": read("ramp.jpg"), "grey.jpg": read("grey-ramp.jpg") })).toMatchObject(
    clean("16 16 3 1 1"),
  );
});

test("a picture comes from memory, from an open file and from callbacks", () => {
  const body = `FILE *f = fopen("rgb.png", "rb"); stbi_info_from_file(f, &w, &h, &n);
    stbi_uc *a = stbi_load_from_file(f, &w, &h, &n, 0), bytes[999];
    rewind(f); stbi_uc *b = stbi_load_from_memory(bytes, fread(bytes, 1, 999, f), &w, &h, nullptr, 3);
    stbi_io_callbacks calls = {[](void *f, char *to, int) { return (int)fread(to, 1, 7, (FILE *)f); }};
    rewind(f); stbi_uc *c = stbi_load_from_callbacks(&calls, f, &w, &h, &n, STBI_rgb);
    printf("%d %d %d", w * h * n, memcmp(a, b, 45), memcmp(a, c, 45));`;
  expect(run(body, SAMPLES)).toMatchObject(clean("45 0 0"));
});

describe("a written picture", () => {
  const FILL = "stbi_uc in[60]; for (int i = 0; i < 60; i++) in[i] = 100 + i;";

  test.each([
    ['stbi_write_png("out", 5, 3, c, in, 0)', [1, 2, 3, 4], 0],
    ['stbi_write_tga("out", 5, 3, c, in)', [1, 2, 3, 4], 0],
    ['stbi_write_bmp("out", 5, 3, c, in)', [1, 3, 4], 0],
    ['stbi_write_jpg("out", 5, 3, c, in, 100)', [1, 3], 3],
  ])("is read back after %s", (write, channels, tolerance) => {
    const body = `${FILL} int counts[] = {${channels}};
      for (int c : counts) {
        int written = ${write}, worst = 0; stbi_uc *out = stbi_load("out", &w, &h, &n, c);
        for (int i = 0; i < 15 * c; i++) worst = max(worst, abs(out[i] - in[i]));
        printf("%d %dx%d %d;", written, w, h, worst <= ${tolerance});
      }`;
    expect(run(body)).toMatchObject(clean("1 5x3 1;".repeat(channels.length)));
  });

  test("heeds the stride and the flip", () => {
    const body = `${FILL} stbi_flip_vertically_on_write(1); stbi_write_png("out", 2, 2, 1, in, 10);
      stbi_uc *p = stbi_load("out", &w, &h, &n, 0); printf("%d %d %d %d", p[0], p[1], p[2], p[3]);`;
    expect(run(body)).toMatchObject(clean("110 111 100 101"));
  });
});

test.each([
  ['stbi_uc *p = stbi_load("rgb.png", &w, &h, &n, 1); return p[w * h * n - 1];', /15 bytes/],
  ['stbi_uc *p = stbi_load("rgb.png", &w, &h, &n, 0); stbi_image_free(p); return *p;', /freed/],
  [
    'stbi_uc *p = (stbi_uc *)calloc(15, 1); stbi_write_png("out", 5, 3, 3, p, 15);',
    /`p\[15\]` in a call of `stbi_write_png`/,
  ],
  ['stbi_uc *p; cudaMalloc(&p, 45); stbi_write_jpg("out", 5, 3, 3, p, 90);', /device/i],
])("the checks see %s", (body, words) => {
  const [finding] = run(body, SAMPLES).findings;
  expect(finding).toMatchObject({ lines: [7], message: expect.stringMatching(words) });
});

describe("a bad file", () => {
  const LOAD = 'if (!stbi_load("in", &w, &h, &n, 0)) puts(stbi_failure_reason());';
  const png = Buffer.from(SAMPLES["rgb.png"]);
  const withData = (data) => {
    const chunk = Buffer.concat([Buffer.from("0000IDAT"), data, Buffer.alloc(4)]);
    chunk.writeUint32BE(data.length);
    return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(-12)]);
  };

  test.each([
    ["an empty one", "", "unknown image type"],
    ["a PNG cut in its header", png.subarray(0, 20), "unknown image type"],
    ["a PNG cut in its pixels", png.subarray(0, 60), "corrupt image"],
    ["a PNG with too few pixels", withData(zlibSync(new Uint8Array(40))), "corrupt image"],
    ["a small PNG that unpacks to megabytes", withData(zlibSync(new Uint8Array(2 ** 23))), "corrupt image"],
    ["a JPEG with no frame", Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 0, 1, 2), "unknown image type"],
    ["a short PPM", "P6 2 2 255\nabc", "corrupt image"],
  ])("%s fails to load", (_, content, reason) => {
    expect(run(LOAD, { in: content })).toMatchObject(clean(`${reason}\n`));
  });

  test.each([
    ["limit", LOAD, "P5 50000 50000 255\n", /50000 by 50000 pixels/],
    ["limit", 'stbi_write_png("out", 50000, 50000, 4, "", 0);', "", /50000 by 50000 pixels/],
    ["unsupported", LOAD, "GIF89a", /GIF/],
  ])("is refused (%s) by %s", (status, body, content, words) => {
    expect(run(body, { in: content })).toMatchObject({
      status,
      diagnostics: [{ message: expect.stringMatching(words) }],
    });
  });
});

test("the headers are found by any path, and units in C and CUDA share their settings", () => {
  const files = {
    ...SAMPLES,
    "third/stb_image.h": "#error the real one",
    "third/stb.c":
      '#define STB_IMAGE_IMPLEMENTATION\n#include "stb_image.h"\nvoid flip(void) { stbi_set_flip_vertically_on_load(1); }',
    "main.cu": `#include "third/stb_image.h"
      extern "C" void flip();
      int main() {
        int w, h, n; stbi_uc *a = stbi_load("rgb.png", &w, &h, &n, 0);
        flip(); printf("%d", memcmp(a, stbi_load("rgb.png", &w, &h, &n, 0) + 30, 15));
      }`,
  };
  expect(runProject(files, ["main.cu", "third/stb.c"])).toMatchObject(clean("0"));
});
