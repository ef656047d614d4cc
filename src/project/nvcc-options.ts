// The options of nvcc 13. An option that is known by its short name here is known by that name everywhere.

export interface NvccOption {
  /** The short name first. */
  readonly names: readonly string[];
  /** A list is separated by commas. An array gives the choices. */
  readonly value?: "text" | "number" | "list" | readonly string[];
  /**
   * `meant`: build-options.ts or the command reads it. `harmless`: it changes how nvcc works or how fast the code is,
   * and not what a program does. `unsupported`: it does change that, or asks for something other than a program.
   */
  readonly effect: "meant" | "harmless" | "unsupported";
}

type Row = readonly [names: string, value?: NvccOption["value"]];

const BOOLEAN = ["true", "false"];

const MEANT: readonly Row[] = [
  ["-o --output-file", "text"],
  ["-c --compile"],
  ["-dc --device-c"],
  ["-dw --device-w"],
  ["-dlink --device-link"],
  ["-lib --lib"],
  ["-run --run"],
  ["-run-args --run-args", "list"],
  ["-D --define-macro", "list"],
  ["-U --undefine-macro", "list"],
  ["-I --include-path", "list"],
  ["-isystem --system-include", "list"],
  ["-include --pre-include", "list"],
  ["-l --library", "list"],
  ["-L --library-path", "list"],
  ["-x --x", ["c", "c++", "cu"]],
  ["-std --std", ["c++03", "c++11", "c++14", "c++17", "c++20"]],
  ["-arch --gpu-architecture", "text"],
  ["-code --gpu-code", "text"],
  ["-gencode --generate-code", "text"],
  ["-rdc --relocatable-device-code", BOOLEAN],
  ["-g --debug"],
  ["-G --device-debug"],
  ["-lineinfo --generate-line-info"],
  ["-O --optimize", "number"],
  ["-w --disable-warnings"],
  ["-Werror --Werror", "list"],
  ["-diag-suppress --diag-suppress", "list"],
  ["-default-stream --default-stream", ["legacy", "null", "per-thread"]],
  ["-use_fast_math --use_fast_math"],
  ["-fmad --fmad", BOOLEAN],
  ["-ftz --ftz", BOOLEAN],
  ["-extended-lambda --extended-lambda -expt-extended-lambda --expt-extended-lambda"],
  ["-expt-relaxed-constexpr --expt-relaxed-constexpr"],
  ["-Xcompiler --compiler-options", "list"],
  ["-Xptxas --ptxas-options", "list"],
  ["-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler -forward-unknown-opts --forward-unknown-opts"],
  ["-h --help"],
  ["-V --version"],
];

const HARMLESS: readonly Row[] = [
  // These allow a result that is less exact. The exact result is one of those that they allow.
  ["-prec-div --prec-div", BOOLEAN],
  ["-prec-sqrt --prec-sqrt", BOOLEAN],

  ["-maxrregcount --maxrregcount", "number"],
  ["-m64 --m64"],
  ["-m --machine", ["64"]],
  ["-link --link"],
  ["-ccbin --compiler-bindir", "text"],
  ["-allow-unsupported-compiler --allow-unsupported-compiler"],
  ["-cudart --cudart", ["none", "shared", "static"]],
  ["-cudadevrt --cudadevrt", ["none", "static"]],
  ["-Xlinker --linker-options", "list"],
  ["-Xnvlink --nvlink-options", "list"],
  ["-Xarchive --archive-options", "list"],
  ["-Xfatbin --fatbin-options", "list"],
  ["-Xcudafe --cudafe-options", "list"],
  ["-forward-unknown-to-host-linker --forward-unknown-to-host-linker"],
  ["-MD --generate-dependencies-with-compile"],
  ["-MMD --generate-nonsystem-dependencies-with-compile"],
  ["-MP --generate-dependency-targets"],
  ["-MF --dependency-output", "text"],
  ["-MT --dependency-target-name", "text"],
  ["-pg --profile"],
  ["-opt-info --optimization-info", "list"],
  ["-Ofc --Ofast-compile", "text"],
  ["-dopt --dopt", ["on"]],
  ["-dlto --dlink-time-opt -lto --lto"],
  ["-extra-device-vectorization --extra-device-vectorization"],
  ["-restrict --restrict"],
  ["-ftemplate-backtrace-limit --ftemplate-backtrace-limit", "number"],
  ["-ftemplate-depth --ftemplate-depth", "number"],
  ["-static-global-template-stub --static-global-template-stub", BOOLEAN],
  ["-device-entity-has-hidden-visibility --device-entity-has-hidden-visibility", BOOLEAN],
  ["-v --verbose"],
  ["-t --threads", "number"],
  ["-split-compile --split-compile", "number"],
  ["-keep --keep -save-temps --save-temps"],
  ["-keep-dir --keep-dir", "text"],
  ["-keep-device-functions --keep-device-functions"],
  ["-objtemp --objdir-as-tempdir"],
  ["-time --time", "text"],
  ["-src-in-ptx --source-in-ptx"],
  ["-res-usage --resource-usage"],
  ["-no-compress --no-compress"],
  ["-compress-mode --compress-mode", "text"],
  ["-frandom-seed --frandom-seed", "text"],
  ["-jobserver --jobserver"],
  ["-use-local-env --use-local-env"],
  ["-Wreorder --Wreorder"],
  ["-Wdefault-stream-launch --Wdefault-stream-launch"],
  ["-Wmissing-launch-bounds --Wmissing-launch-bounds"],
  ["-Wext-lambda-captures-this --Wext-lambda-captures-this"],
  ["-Wno-deprecated-declarations --Wno-deprecated-declarations"],
  ["-Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets"],
  ["-diag-warn --diag-warn", "list"],
  ["-err-no --display-error-number"],
  ["-no-err-no --no-display-error-number"],
  ["-brief-diag --brief-diagnostics", BOOLEAN],
];

const UNSUPPORTED: readonly Row[] = [
  ["-E --preprocess"],
  ["-M --generate-dependencies"],
  ["-MM --generate-nonsystem-dependencies"],
  ["-cuda --cuda"],
  ["-ptx --ptx"],
  ["-cubin --cubin"],
  ["-fatbin --fatbin"],
  ["-optix-ir --optix-ir"],
  ["-ltoir --ltoir"],
  ["-shared --shared"],
  ["-r --relocatable-link"],
  ["-nodlink --no-device-link"],
  ["-odir --output-directory", "text"],
  ["-optf --options-file", "list"],
  ["-dryrun --dryrun"],
  ["-clean --clean-targets"],
  ["-e --entries", "list"],
  ["-noeh --no-exceptions"],
  ["-nohdinitlist --no-host-device-initializer-list"],
  ["-nohdmoveforward --no-host-device-move-forward"],
  ["--no-align-double"],
  ["-ewp --extensible-whole-program"],
  ["-diag-error --diag-error", "list"],
  ["-fdevice-syntax-only --fdevice-syntax-only"],
  ["-device-stack-protector --device-stack-protector", BOOLEAN],
  ["-sanitize --sanitize", "text"],
  ["-code-ls --list-gpu-code"],
  ["-arch-ls --list-gpu-arch"],
];

let byName: ReadonlyMap<string, NvccOption> | undefined;

/** By each of their names. Built on first use, since most runs have no options. */
export function nvccOptions(): ReadonlyMap<string, NvccOption> {
  const entries = (rows: readonly Row[], effect: NvccOption["effect"]): [string, NvccOption][] =>
    rows.flatMap(([spellings, value]) => {
      const names = spellings.split(" ");
      return names.map((name): [string, NvccOption] => [name, { names, value, effect }]);
    });
  return (byName ??= new Map([
    ...entries(MEANT, "meant"),
    ...entries(HARMLESS, "harmless"),
    ...entries(UNSUPPORTED, "unsupported"),
  ]));
}
