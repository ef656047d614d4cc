import { defineCatalogue } from "../../ir/message.ts";

export const valuesText = defineCatalogue("values", () => ({
  unsetTitle: "`{{name}}` is used before it has a value",
  unsetTitleNoName: "A value is used that nothing has set",
  resultTitle: "The result of `{{name}}` is used, but it returned none",
  uses: "{{actor}} used {{what}}, which had no value.",
  delivers: "{{actor}} stored a result in {{what}}, but the value that it stored had never been set.",
  usesValue: "{{actor}} used a value that nothing had set.",
  usesInCall: "{{actor}} called `{{callee}}`, which used a value that nothing had set.",
  fromLocal: "It comes from `{{name}}`, declared on line {{line}} without a value.",
  fromResult: "It comes from `{{name}}`, which reached its end on line {{line}} without a `return`.",
  fromHost: "It comes from the host memory `{{name}}`, allocated on line {{line}} and not filled.",
  fromHostNoName: "It comes from host memory that was allocated on line {{line}} and not filled.",
  copiedOn: "The copy on line {{line}} passed the gap on.",
  allocatedHere: "The memory is allocated here.",
  endsHere: "`{{name}}` ends here without a result.",
  copiedHere: "The unset bytes are copied here.",
  usedHere: "The value is read here.",
  localFix:
    "A local variable does not start as 0. Give it a value on every path before it is used: `float sum = 0;`, or `float sums[4] = {};` for an array or a struct.",
  pointerFix:
    "`{{name}}` points nowhere until it is given an address, for example by `cudaMalloc` or `malloc`. A function that" +
    " allocates for its caller needs the pointer by reference, or the pointer's address: otherwise it sets only its " +
    "own copy.",
  streamFix: "Declaring `{{name}}` makes no stream. Create one with `cudaStreamCreate` before it is used.",
  eventFix: "Declaring `{{name}}` makes no event. Create one with `cudaEventCreate` before it is used.",
  resultFix: "End every path through `{{name}}` with a `return`.",
  hostFix:
    "`malloc`, `new` and `cudaMallocHost` do not clear memory. Fill the array before it is used. If a kernel should fill it, copy the result back first, with the host pointer as the first argument and `cudaMemcpyDeviceToHost`.",
  copiedFix:
    "`malloc`, `new` and `cudaMallocHost` do not clear memory. Fill all of the host array before it is copied, or clear the device's array with `cudaMemset`.",
  localOnGpu:
    "It is whatever the register or the stack held, and the optimiser may assume any value. The result can change with the compiler's options. Warpscope has used 0.",
  hostOnGpu: "Fresh host memory is often zero, so this may work until the memory is reused. Warpscope has used 0.",
  unsetInTool: "`compute-sanitizer` does not follow local variables or host memory, and misses this.",

  overflowTitle: "`{{text}}` overflows an `int`",
  overflows:
    "{{actor}} worked out `{{text}}` as {{a}} {{operator}} {{b}}, which is {{exact}}. An `int` cannot hold that, so it became {{wrapped}}. Only then is the result widened, or used as an index or a size.",
  overflowFix:
    "Widen an operand before the arithmetic, as in `(size_t)a * b` or `(long long)a * b`, and keep the result in a 64-bit variable.",
  overflowOnGpu:
    "The result mostly wraps round in the same way. C++ leaves it undefined, so the optimiser may do otherwise.",
  overflowInTool: "`compute-sanitizer` reports only an invalid access that may follow.",
  truncatedTitle: "`{{text}}` does not fit into `{{type}}`",
  truncated:
    "{{actor}} worked out the size `{{text}}` and converted it to `{{type}}`, which is too small for it. The high " +
    "bits were cut off.",
  truncatedFix: "Keep a number of bytes in a `size_t`.",
  truncatedOnGpu: "The same bits are cut off, so an allocation or a copy gets the wrong size.",
  zeroDivisorTitle: "`{{text}}` divides an integer by zero",
  zeroDivisor: "{{actor}} worked out `{{text}}`, and the divisor was 0. The result has no meaning.",
  zeroDivisorFix:
    "Test the divisor first, for example where a count can be 0. If it should never be 0, look at how it reaches the " +
    "kernel.",
  zeroDivisorOnGpu: "A GPU does not stop, as a CPU would. It goes on with a value that CUDA leaves unspecified.",

  deviceVariableTitle: "Host code uses the device variable `{{name}}` directly",
  readsDeviceVariable:
    "Host code read `{{name}}`, which is a `{{space}}` variable and lives on the GPU. The host has only a stand-in of" +
    " that name, which never gets the GPU's value.",
  writesDeviceVariable:
    "Host code wrote `{{name}}`, which is a `{{space}}` variable and lives on the GPU. That changes only a stand-in " +
    "in host memory, so kernels still see the old value.",
  readsDeviceVariableFix:
    "Copy it to a host variable with `cudaMemcpyFromSymbol(&copy, {{name}}, sizeof copy)`, and read that.",
  writesDeviceVariableFix:
    "Put the value in a host variable, and copy that with `cudaMemcpyToSymbol({{name}}, &value, sizeof value)`.",
  deviceVariableOnGpu: "nvcc gives a warning, and the program runs on with the stand-in.",
  deviceVariableInTool: "`compute-sanitizer` does not watch host code, and misses this.",

  rowTitle: "An index leaves its row in `{{text}}`",
  memberTitle: "An index leaves the member `{{array}}`",
  rowRead: "{{actor}} read `{{text}}` with the index {{index}}, but the row `{{array}}` has a length of {{length}}.",
  rowWrite: "{{actor}} wrote `{{text}}` with the index {{index}}, but the row `{{array}}` has a length of {{length}}.",
  memberRead: "{{actor}} read `{{text}}` with the index {{index}}, but `{{array}}` has a length of {{length}}.",
  memberWrite: "{{actor}} wrote `{{text}}` with the index {{index}}, but `{{array}}` has a length of {{length}}.",
  rowFix: "Keep the index from 0 to {{last}}, or make the rows longer.",
  swappedFix:
    "The array has {{rows}} rows of {{length}}. If the two sizes or the two indexes are the wrong way round, swap them. Otherwise keep the index from 0 to {{last}}.",
  memberFix: "Keep the index from 0 to {{last}}, or make the member longer.",
  rowOnGpu: "Nothing stops it. The access lands in another row, whose element then stands for two.",
  memberOnGpu: "Nothing stops it. The access lands in whatever lies beside the member.",
  vectorTitle: "An index is past the end of the vector `{{array}}`",
  vectorRead: "{{actor}} read `{{text}}` with the index {{index}}, but `{{array}}.size()` is {{length}}.",
  vectorWrite: "{{actor}} wrote `{{text}}` with the index {{index}}, but `{{array}}.size()` is {{length}}.",
  vectorFix:
    "Keep the index below the size. `reserve` only sets room aside: to add elements, use `resize` or `push_back`.",
  vectorOnGpu: "Nothing stops it. The access lands in the vector's spare room, which `size()` and copies leave out.",
  indexInTool: "`compute-sanitizer` knows only the bounds of whole allocations, and misses this.",
}));
