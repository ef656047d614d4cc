import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { globalCost, sharedCost } from "../../src/machine/counting/request-costs.ts";

const [, ...rows] = readFileSync(new URL("recordings/single-requests.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n");

test("single requests cost what they cost on a GPU", () => {
  expect(rows).toHaveLength(286);
  for (const row of rows) {
    const [width, ...recorded] = row.split("\t").slice(0, -1).map(Number);
    const elements = row.split("\t").at(-1)!.split(" ");
    const lanes = elements.reduce((mask, element, lane) => (element === "-" ? mask : mask | (1 << lane)), 0);
    const request = { lanes, width, offsets: elements.map((element) => (element === "-" ? 4321 : +element * width)) };
    const sectors = globalCost(request).cost;
    const shared = [true, false].map((isLoad) => sharedCost(request, isLoad));
    expect([sectors, sectors, ...shared.flatMap(({ cost, least }) => [cost, cost - least])], row).toEqual(recorded);
  }
});
