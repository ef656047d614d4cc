import { expect, test } from "vitest";
import { regrouped } from "../../src/compiler/prepare/regroup.ts";

const regroup = (source) =>
  regrouped(source.split(" ").map((text) => ({ text })))
    .map(({ text }) => text)
    .join(" ");

test.each([
  ["namespace a { x ; } y ; namespace a { z { } }", "y ; namespace a { x ; z { } }"],
  ["namespace a { x ; } namespace b { y ; } namespace a { z ; }", "namespace a { x ; z ; } namespace b { y ; }"],
])("%s", (source, whole) => expect(regroup(source)).toBe(whole));

test.each([
  "inline namespace a { x ; } y ;",
  "using namespace a ; y ;",
  "namespace a = b ; y ;",
  'extern "C" { namespace a { } y ; } z ;',
])("%s stays as it is", (source) => expect(regroup(source)).toBe(source));
