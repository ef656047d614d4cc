export * from "./fast-sine.ts";
export * from "./float-support.ts";
export * from "./integer-support.ts";
export * from "./power.ts";
