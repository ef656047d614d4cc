// Few programs need the codecs. The command line's build and the worker's each replace this file with one that loads them late.
import * as codecs from "./codecs.ts";

export type Codecs = typeof codecs;

export const loadCodecs = (): Codecs => codecs;
