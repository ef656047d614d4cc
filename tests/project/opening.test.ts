import { strToU8, Zip, ZipDeflate, type Zippable, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readPicked } from "../../src/app/storage/read-files.ts";
import { type Entry, gatherFiles } from "../../src/project/gather-files.ts";

const zipOf = (files: Record<string, string | Uint8Array>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, content]) => [
          path,
          typeof content === "string" ? strToU8(content) : content,
        ]),
      ) as Zippable,
      { level },
    ),
  );
const open = (content: Uint8Array | string, name = "work.zip") => readPicked([new File([content as BlobPart], name)]);
const refused = (reason: string, args = {}) => ({ problem: { key: `opening:${reason}`, args } });
const directoryOf = (zip: Buffer) => zip.indexOf("PK\x01\x02");

describe("a zip", () => {
  test("loses its top folder, its clutter and its built files, and keeps the rest byte for byte", async () => {
    const data = Uint8Array.of(0, 255, 1);
    const opened = await open(
      zipOf({
        "lab 1/": "",
        "lab 1/main.cu": "\uFEFFint main() {}\r\n",
        "lab 1\\include\\k.cuh": "// k",
        "lab 1/./data/in.bin": data,
        "lab 1/empty.txt": "",
        "lab 1/main.o": "object",
        "lab 1/app": Uint8Array.of(127, 69, 76, 70, 2),
        "lab 1/.git/config": "",
        "lab 1/.DS_Store": "",
        "__MACOSX/lab 1/._main.cu": "",
      }),
    );
    expect(opened).toEqual({
      files: { "main.cu": "\uFEFFint main() {}\r\n", "include/k.cuh": "// k", "data/in.bin": data, "empty.txt": "" },
      folder: "lab 1/",
      name: "lab 1",
      notes: [{ key: "opening:leftOut", args: { paths: "main.o, app" } }],
    });
  });

  test("is known by its content, and may give its sizes after the data, as macOS does", async () => {
    const pieces: Uint8Array[] = [];
    const zip = new Zip((_error, piece) => pieces.push(piece));
    const file = new ZipDeflate("gro\u0308sse.cu");
    zip.add(file);
    file.push(strToU8("int x;"), true);
    zip.end();
    expect(await open(Buffer.concat(pieces), "download")).toMatchObject({ files: { "grösse.cu": "int x;" } });
  });

  test("may be in the 64-bit format", async () => {
    // Made by `echo 'int x;' > k.cu; zip -X -fz z.zip k.cu`.
    const zip = Buffer.from(
      "UEsDBC0AAAAAADcynl2dblmb//////////8EABQAay5jdQEAEAAHAAAAAAAAAAcAAAAAAAAAaW50IHg7ClBLAQIeAy0AAAAAADcynl2dblmbBwAAAP////8EAAwAAAAAAAEAAACkgQAAAABrLmN1AQAIAAcAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAD4AAAAAAAAAPQAAAAAAAABQSwYHAAAAAHsAAAAAAAAAAQAAAFBLBQYAAAAAAQABAD4AAAD/////AAA=",
      "base64",
    );
    expect(await open(zip)).toMatchObject({ files: { "k.cu": "int x;\n" }, name: "work" });
  });

  test("from Windows has its names in an old code page, which is said", async () => {
    const zip = Buffer.from(zipOf({ "grXYe.cu": "" }).toString("latin1").replaceAll("XY", "\x94\xe1"), "latin1");
    expect(await open(zip)).toMatchObject({ files: { "größe.cu": "" }, notes: [{ key: "opening:oddName" }] });
  });

  test.each(["../x.cu", "a/../../x.cu", "/etc/x.cu", "C:\\x.cu", "..\\x.cu", "a/__proto__", "a\nb.cu", "a/C:x.cu"])(
    "with the path %j is refused",
    async (path) => expect(await open(zipOf({ [path]: "x" }))).toMatchObject(refused("badPath")),
  );

  test.each([
    ["a/b.cu", "a\\b.cu"],
    ["a", "a/b.cu"],
  ])("with both %j and %j is refused", async (one, other) => {
    expect(await open(zipOf({ [one]: "1", [other]: "2" }))).toMatchObject(refused("samePath", { path: one }));
  });

  test("that says it is too large is refused", async () => {
    const zip = zipOf({ "bomb.txt": "x" });
    zip.writeUInt32LE(2 ** 30, directoryOf(zip) + 24);
    expect(await open(zip)).toMatchObject(refused("tooLarge", { megabytes: 64 }));
  });

  test("that is larger than it says is refused, not cut short", async () => {
    const zip = zipOf({ "bomb.txt": new Uint8Array(2 ** 20) });
    zip.writeUInt32LE(2000, directoryOf(zip) + 24);
    expect(await open(zip)).toMatchObject(refused("damagedZip"));
  });

  test("with a changed byte, cut off or no zip at all is refused", async () => {
    const zip = zipOf({ "main.cu": "int x = 1;" }, 0);
    const changed = Buffer.from(zip.toString("latin1").replace("= 1", "= 2"), "latin1");
    for (const bytes of [changed, zip.subarray(0, -30), "", "<html>"])
      expect(await open(bytes)).toMatchObject(refused("damagedZip"));
  });

  test("of nothing but clutter is refused", async () => {
    expect(await open(zipOf({ ".DS_Store": "" }))).toMatchObject(refused("empty"));
  });
});

describe("files", () => {
  test.each([
    ["Windows-1252", Buffer.from("// Größe", "latin1")],
    ["UTF-16", Buffer.from("\uFEFFint x;", "utf16le")],
  ])("in %s stay as they are, and the user is told", async (_name, bytes) => {
    expect(await open(bytes, "k.cuh")).toMatchObject({
      files: { "k.cuh": new Uint8Array(bytes) },
      notes: [{ key: "opening:notUtf8", args: { path: "k.cuh" } }],
    });
  });

  test("that are picked together are named after the CUDA file", async () => {
    const opened = await readPicked([new File(["1"], "a.h"), new File(["2"], "sum.cu")]);
    expect(opened).toMatchObject({ files: { "a.h": "1", "sum.cu": "2" }, name: "sum.cu", notes: [] });
  });

  test.each([
    [1000, 0, undefined],
    [1001, 0, "opening:tooManyFiles"],
    [2, 2 ** 25, undefined],
    [2, 2 ** 25 + 1, "opening:tooLarge"],
  ])("%i of %i bytes each: %s", async (count, size, key) => {
    let reads = 0;
    const read = async () => Uint8Array.of(++reads);
    const entries = Array.from({ length: count }, (_, index): Entry => ({ path: `${index}.txt`, size, read }));
    const opened = await gatherFiles(entries, "many");
    expect("problem" in opened ? opened.problem.key : undefined).toBe(key);
    expect(reads).toBe(key ? 0 : count);
  });
});
