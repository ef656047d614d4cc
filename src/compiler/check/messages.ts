import { defineCatalogue } from "../../ir/message.ts";

export const checkerMessages = defineCatalogue("checker", () => ({
  // Names
  undeclared: "`{{name}}` is not declared.",
  undeclaredMeant: "`{{name}}` is not declared. Did you mean `{{suggestion}}`?",
  missingInclude: "`{{name}}` is not declared. Add `#include <{{header}}>`.",
  outOfScope: "`{{name}}` is not declared here: the block that declared it has ended.",
  declaredLater: "`{{name}}` is used before it is declared. Move its declaration above this line.",
  declaredHere: "`{{name}}` is declared here.",
  declaredAs: "It is declared as `{{signature}}`.",
  redeclared: "`{{name}}` is already declared in this scope.",
  ambiguousName: "`{{name}}` is ambiguous: it is declared in two places. Name the one that you mean with `::`.",
  redefined: "`{{name}}` is already defined.",
  conflictingType: "`{{name}}` was declared with another type, `{{type}}`.",
  conflictingSpace: "`{{name}}` is `__global__` in one declaration and not in the other.",
  noSuchDeclaration: "`{{signature}}` matches nothing that was declared.",
  kernelOutsideCuda:
    "nvcc hands `{{file}}` to the host's compiler, which knows no kernels and no `<<<...>>>`. Rename the file to .cu, or build with `-x cu`.",
  runtimeNeedsRdc:
    "nvcc links a call of `{{name}}` in device code only with `-rdc=true`. Add that option to the build.",
  childNeedsRdc: "nvcc accepts a launch from device code only with `-rdc=true`. Add that option to the build.",
  needsArchitecture:
    "`{{name}}` exists only from `-arch=sm_{{needed}}` on, and this build is for `sm_{{architecture}}`.",
  incompatiblePointer: "`{{from}}` is used as `{{to}}`, which points to another type.",
  noMember: "`{{owner}}` has no member `{{name}}`.",
  noMemberMeant: "`{{owner}}` has no member `{{name}}`. Did you mean `{{suggestion}}`?",
  noMemberAmong: "`{{owner}}` has no member `{{name}}`. It has {{fields}}.",
  noMembers: "`{{text}}` has the type `{{type}}`, which has no member `{{name}}`.",
  dotForArrow: "`{{text}}` is a pointer. Write `{{text}}->{{name}}`.",
  arrowForDot: "`{{text}}` is not a pointer. Write `{{text}}.{{name}}`.",
  notAType: "`{{name}}` is not a type.",
  notAValue: "`{{name}}` names a type or a namespace, but a value is needed here.",
  notAScope: "`{{type}}` has no members to name with `::`.",
  notANamespace: "`{{name}}` is not a namespace.",
  notAnEnum: "`{{name}}` is not an enum.",
  notAField: "`{{text}}` is not a field.",
  inaccessible: "`{{name}}` is {{visibility}} in `{{owner}}`.",
  privateBase: "`{{name}}` cannot be reached from here: `{{owner}}` is not a public base of `{{derived}}`.",
  privateConversion:
    "`{{owner}}` is not a public base of `{{derived}}`. Write `public` before it in the list of bases.",
  deprecated: "`{{name}}`: {{text}}",
  removed: "`{{name}}`: {{text}}",
  noThis: "`this` exists only in a member function that is not static, and in a lambda there that captures it.",
  needsObject: "`{{name}}` is not static, so it needs an object.",
  notCaptured: "The lambda does not capture `{{name}}`. Start it with `[=]` or `[&]`.",
  cannotCapture: "`{{name}}` is not a local variable, so it cannot be captured.",
  localOfAnother: "`{{name}}` is a local variable of another function.",

  // Host and GPU
  kernelResult:
    "The kernel `{{name}}` must return `void`, not `{{type}}`. Write its result through a pointer parameter.",
  kernelReturnsValue: "The kernel `{{name}}` cannot return a value. Write its result through a pointer parameter.",
  kernelWithSpace: "The kernel `{{name}}` cannot also be `__host__` or `__device__`. Keep only `__global__`.",
  kernelVariadic:
    "The kernel `{{name}}` cannot take `...`. If that marks a gap, fill in the parameters that were left out.",
  parametersTooLarge:
    "The parameters of `{{name}}` take {{bytes}} bytes, but the limit is {{limit}}. Copy the data to the GPU and pass a pointer.",
  constantTooLarge:
    "The `__constant__` variables take {{bytes}} bytes, but the limit is {{limit}}. Make this one `__device__`.",
  dynamicSharedTypes:
    "`{{name}}` is already declared `extern __shared__` as `{{type}}`. Declare it as `char` and cast, or use another name.",
  mathNeedsFloat:
    "GPU code has `{{name}}` for `float` and for `double`, but not for `({{types}})`. Cast the arguments to one of those.",
  kernelAsMember:
    "The kernel `{{name}}` cannot be a member of a class. Declare it outside, and launch it from a member.",
  kernelNotLaunched: "`{{name}}` is a kernel, so it must be launched: `{{name}}<<<blocks, threads>>>(...)`.",
  notAKernel: "`{{name}}` cannot be launched, since it is not `__global__`.",
  chevronCount: "A launch takes three angle brackets on each side: `{{name}}<<<blocks, threads>>>(...)`.",
  launchConfiguration:
    "A launch cannot have {{given}} values. It takes `<<<blocks, threads>>>`, and after those `sharedBytes` and `stream` if needed.",
  deviceFromHost:
    "`{{name}}` is a `__device__` function, so the host code in `{{caller}}` cannot call it. Call it from a kernel, or mark it `__host__ __device__`.",
  hostFromDevice: "`{{name}}` is a host function, so the GPU code in `{{caller}}` cannot call it.",
  hintAddDevice: "Mark `{{name}}` as `__device__`, or as `__host__ __device__` to use it on both sides.",
  hintHostLibrary:
    "Most of the standard library exists only on the host. On the GPU use CUDA's own functions, such as `min`, `max`, `sqrtf` and `printf`.",
  hintRuntimeCall: "Calls of the CUDA runtime belong in host code, before or after the launch.",
  hostVariableOnDevice:
    "`{{name}}` lives in the host's memory, which GPU code cannot access. Pass it as an argument, or declare it `__device__` or `__constant__`.",
  libraryVariableOnDevice: "`{{name}}` exists only on the host.",
  streamOnDevice: "`{{name}}` exists only on the host. GPU code prints with `printf`.",
  deviceVariableOnHost:
    "`{{name}}` exists only in GPU code, and `{{caller}}` runs on the host. Did you forget `__global__` or `__device__`?",
  builtInNeedsMember: "`{{name}}` has three dimensions. Pick one, such as `{{name}}.x`.",
  assignBuiltIn: "`{{text}}` can only be read. Copy it into a variable of your own.",
  assignConstantMemory:
    "`{{text}}` is in `__constant__` memory, which GPU code can only read. The host sets it with `cudaMemcpyToSymbol`.",
  sharedRuntimeSize:
    "The size of `{{text}}` must be a constant. For one that is known only at the launch, declare an `extern __shared__` array and give its size in bytes as the launch's third value.",
  deviceRuntimeSize: "The size of `{{text}}` must be a constant: GPU code has no variable-length arrays.",
  sharedInitializer:
    "The `__shared__` variable `{{name}}` cannot have an initializer. Let one thread assign to it, then call `__syncthreads()`.",
  sharedNeedsSize: "The `__shared__` array `{{name}}` needs a size, or `extern` to take its size from the launch.",
  sharedOnHost: "`{{name}}` is `__shared__`, which only GPU code can declare. Did you forget `__global__`?",
  sharedTooLarge:
    "`{{name}}` declares {{bytes}} bytes of shared memory, but the limit is {{limit}}. Make the arrays smaller.",
  needsFileScope: "The `{{word}}` variable `{{name}}` must be declared outside any function.",
  spaceOnMember: "The member `{{name}}` cannot be `{{word}}`. It lives wherever its object does.",
  deviceNeedsConstant:
    "`{{name}}` lives on the GPU, so its initial value must be a constant. Set others with `cudaMemcpyToSymbol`.",
  exceptionOnDevice: "GPU code has no exceptions. Report the error through a flag in memory, or use `assert`.",
  hostOnly: "`{{construct}}` cannot be used in GPU code.",

  // Literals and constants
  badNumber: "`{{text}}` is not a number that C++ can read.",
  numberTooLarge: "`{{text}}` is too large for any integer type.",
  badSuffix: "`{{suffix}}` is not a suffix that this literal can have.",
  integerWithF: "`{{text}}` needs a decimal point: `{{digits}}.0f`.",
  emptyCharacter: "A character literal cannot be empty.",
  severalCharacters: "`{{text}}` holds several bytes, so it is an `int`. Text goes in double quotes.",
  unknownEscape: "`{{text}}` is not an escape sequence, so its backslash is dropped. For a backslash, write two.",
  notConstant: "`{{text}}` must be known while compiling.",
  notConstantPart: "`{{text}}` is not a constant.",
  notInteger: "`{{text}}` must be an integer, but has the type `{{type}}`.",
  staticAssert: "The static assertion fails: {{text}}",
  divisionByZero: "This divides by zero.",
  shiftTooFar:
    "`{{text}}` shifts by a count that a `{{type}}` does not allow. For 32 places or more, start from a 64-bit value, such as `1ull`.",
  constantOverflow: "`{{text}}` does not fit in an `int`. Make its first number wider, as in `1024L`.",
  neverNegative:
    "`{{operand}}` is an `{{type}}`, which is never negative, so `{{text}}` does not test what it seems to. Use an `int`.",

  // Types and declarations
  incompleteType: "`{{type}}` is not a complete type here, so its size and members are unknown.",
  voidVariable: "The variable `{{name}}` cannot have the type `void`.",
  autoNotAllowed: "`auto` cannot be used here.",
  autoNeedsValue: "`auto` needs an initializer to take the type from.",
  cannotDeduce: "`{{type}}` cannot be deduced from `{{types}}`.",
  badDerivedType: "C++ does not allow this {{what}} of `{{type}}`.",
  badResult: "A function cannot return `{{type}}`.",
  badBase: "`{{type}}` cannot be used as a base.",
  badBitField: "The bit-field `{{name}}` needs an integer type that is at least as wide as it is.",
  badAlignment: "An alignment must be a power of two.",
  arrayTooLarge: "`{{type}}` is too large for any machine.",
  rowLength: "An array parameter needs every length but the first, as in `a[][N]`.",
  clusterSizeNotPositive: "Each size in `__cluster_dims__` must be 1 or more, and this one is {{size}}.",
  negativeLength: "An array cannot have the length {{length}}.",
  enumeratorRange: "The value of `{{name}}` does not fit in `{{type}}`.",
  constNeedsValue: "`{{name}}` is `const`, so it needs a value where it is declared.",
  staticInClass:
    "The static member `{{name}}` can have its value inside the class only if it is `constexpr`, `inline` or a `const` integer.",
  referenceNeedsValue: "A reference needs something to refer to where it is declared.",
  referenceMember: "The member `{{name}}` is a reference: each constructor must bind it, and it cannot be bound again.",
  constMember:
    "The member `{{name}}` is `const`, so each constructor must give it a value in its initializer list: `: {{name}}(...)`.",
  bindingCount_one: "`{{type}}` cannot be taken apart into {{count}} name.",
  bindingCount_other: "`{{type}}` cannot be taken apart into {{count}} names.",
  abstractClass: "`{{name}}` is abstract, so there can be no object of it.",
  pureVirtual: "`{{signature}}` is pure virtual and has no override.",
  overridesNothing: "`{{signature}}` is marked `override`, but no base class has such a virtual function.",
  overridesFinal: "`{{name}}` is `final`, so it cannot be overridden.",
  overrideResult: "This overrides `{{name}}`, so it must return `{{type}}` too.",
  notAMemberOrBase: "`{{name}}` is neither a field nor a direct base of `{{owner}}`.",
  initializersOutsideConstructor: "Only a constructor can have member initializers.",
  mainResult: "`main` must return `int`, not `{{type}}`.",
  mainParameters: "`main` must be a host function, written `int main()` or `int main(int argc, char **argv)`.",

  // Conversions and initializers
  cannotConvert: "`{{from}}` cannot be converted to `{{to}}`.",
  ambiguousConversion: "`{{from}}` can be converted to `{{to}}` in more than one way. Write a cast that picks one.",
  badCast: "`{{from}}` cannot be cast to `{{to}}`.",
  pointerLosesBits:
    "A pointer has 64 bits, and does not fit in `{{type}}`. Cast it to `uintptr_t`, or print it with `%p`.",
  badNamedCast: "`{{cast}}` cannot turn `{{from}}` into `{{to}}`.",
  notPolymorphic: "`dynamic_cast` needs a class with a virtual function, and `{{type}}` has none.",
  voidValue: "This has the type `void`, so there is no value to use.",
  notACondition: "`{{text}}` has the type `{{type}}`, which is neither true nor false.",
  stringToMutable: "A string literal cannot be changed, so it should go to a `const char *`, not a `char *`.",
  narrowing: "Braces should not narrow `{{from}}` to `{{to}}`. Write a cast.",
  tooManyInitializers: "There are too many values for `{{type}}`.",
  stringTooLong: "The text needs {{needed}} characters with its terminator, and the array holds {{length}}.",
  badDesignator: "`{{type}}` has no field `{{name}}` at this place. Name fields in the order of their declaration.",
  strayBraces: "A list in braces cannot be used here.",
  hintCast: "C++ needs a cast here: `({{type}}){{text}}`.",
  hintRows:
    "The rows of `{{text}}` lie one after another, but `{{type}}` needs a table of pointers to rows, so a cast would crash. Use the type `{{from}}`, or a flat pointer with the index `row * width + column`.",
  hintAddress: "Did you mean its address, `&{{text}}`?",
  hintDereference: "Did you mean what it points to, `*{{text}}`?",
  hintConst: "That would let `{{text}}` be changed although it is `const`.",
  hintPointee: "The two pointers are to different types, so the same bytes would mean different numbers.",
  hintVariable: "A reference that is not `const` needs a variable, and `{{text}}` is a temporary value.",

  // Operators
  badOperand: "`{{operator}}` cannot be applied to `{{type}}`.",
  badOperands: "`{{operator}}` cannot be applied to `{{left}}` and `{{right}}`.",
  floatRemainder:
    "`{{operator}}` needs integers, not `{{left}}` and `{{right}}`. For floating point, use `fmodf` or `fmod`.",
  armsDiffer: "The two results of `?:` have no type in common: `{{left}}` and `{{right}}`.",
  notAPointer: "`{{text}}` has the type `{{type}}`, which is not a pointer.",
  voidPointee: "`{{text}}` is a `void *`. Cast it to a pointer to the type that it holds.",
  voidArithmetic:
    "Arithmetic on a `void *` counts bytes, not elements. Cast it to a pointer to the type that it holds.",
  deleteIncomplete: "`{{type}}` is not a complete type here, so `delete` runs no destructor.",
  deleteAbstract:
    "`{{type}}` is abstract and has no virtual destructor, so `delete` skips the derived class's. Declare `virtual ~{{name}}() = default;`.",
  notSubscriptable: "`{{text}}` has the type `{{type}}`, which is neither an array nor a pointer.",
  indexNotInteger: "An index must be an integer, but `{{text}}` has the type `{{type}}`.",
  noAddress: "`{{text}}` has no address.",
  notAssignable: "`{{text}}` cannot be assigned to.",
  assignConst: "`{{text}}` is `const`, so it cannot be changed.",
  assignArray: "`{{text}}` is an array, which cannot be assigned as a whole. Copy its elements.",
  assignmentAsCondition: "`{{text}}` assigns. To compare, write `==`.",

  // Calls
  notAFunction: "`{{text}}` has the type `{{type}}`, which cannot be called.",
  methodNotCalled: "`{{name}}` is a member function. Call it with `()`.",
  unresolvedOverload: "`{{name}}` names several functions, and nothing here says which is meant.",
  tooFewArguments_one: "`{{name}}` needs {{count}} argument, and is given {{given}}.",
  tooFewArguments_other: "`{{name}}` needs {{count}} arguments, and is given {{given}}.",
  tooManyArguments_one: "`{{name}}` takes {{count}} argument, and is given {{given}}.",
  tooManyArguments_other: "`{{name}}` takes {{count}} arguments, and is given {{given}}.",
  badArgument: "Argument {{position}} of `{{name}}` must be `{{to}}`, but is `{{from}}`.",
  constObject: "`{{name}}` is not marked `const`, so it cannot be called on a `{{type}}`.",
  noOverload: "No overload of `{{name}}` takes `({{types}})`.",
  ambiguousCall: "Several overloads of `{{name}}` fit `({{types}})` equally well. Cast the arguments to pick one.",
  candidate: "One candidate is `{{signature}}`.",
  deleted: "`{{name}}` is deleted.",
  implicitlyDeleted: "The compiler cannot generate `{{name}}` for this class.",
  badDefault: "`{{name}}` cannot be `= default` with these parameters.",
  defaultRepeated: "`{{name}}` has this default argument already. Give it in the first declaration only.",
  defaultNotLast: "In `{{name}}`, each parameter after one with a default argument needs one too.",
  resultNotYetKnown: "`{{name}}` is used before its `auto` result is known.",
  formatMismatch: "`{{specification}}` does not fit `{{text}}`, which is passed as `{{type}}`. Use `{{fitting}}`.",
  formatOfProxy:
    "`{{specification}}` cannot print `{{text}}`, which is a `{{type}}`. Cast it to the type of its value first.",
  formatOfObject: "`{{specification}}` cannot print `{{text}}`, which is a `{{type}}`. Print its members.",
  formatWithoutValue: "No argument is left for `{{specification}}`.",
  formatNotOnDevice:
    "The GPU's `printf` does not know `{{specification}}`, and prints wrong text for it. For a `size_t` use `%lu`.",
  notVariadic: "`va_start` needs a function whose parameters end in `...`.",

  // Statements
  outsideFunction: "This is allowed only inside a function.",
  outsideLoop: "`{{word}}` is not inside a loop.",
  outsideSwitch: "`{{word}}` is not inside a `switch`.",
  repeatedCase: "The `switch` already has `{{text}}`.",
  noLabel: "This function has no label `{{name}}`.",
  gotoSkips:
    "This `goto` jumps past the initialization of `{{name}}`. Declare it before the `goto`, or in a block of its own.",
  caseSkips: "This case is reached past the initialization of `{{name}}`. Put the case that declares it in braces.",
  returnNeedsValue: "`{{name}}` must return a `{{type}}`.",
  missingReturn:
    "`{{name}}` can reach its end without returning a `{{type}}`. Add a `return`, or make the function `void`.",
  returnsLocal:
    "The result refers to `{{text}}`, which no longer exists once the function returns. Return a value, or let the caller pass the memory in.",
  noEffect: "`{{text}}` has no effect: its result is not used.",
  notCalled: "`{{text}}` names the function and does not call it. A call needs parentheses: `{{text}}()`.",
  comparisonUnused: "`{{text}}` compares, and the answer is not used. To assign, write `=`.",
  commaDrops:
    "The comma throws `{{text}}` away and keeps only what follows. Write `a[i][j]` for two indexes, and `dim3(x, y)` for two sizes.",
  resultDiscarded: "`{{name}}` is marked `[[nodiscard]]`, and its result is not used.",
  returnsValue: "`{{name}}` returns `void`, so its `return` cannot have a value.",
  notARange: "`{{text}}` has the type `{{type}}`, which has no known beginning and end to loop over.",

  // Templates
  notATemplate: "`{{name}}` is not a template.",
  needsTypename:
    "`{{name}}` depends on a template parameter, so C++ treats it as a value. Write `typename` before the whole name.",
  needsTemplateWord:
    "The object's type depends on a template parameter, so C++ treats this `<` as a comparison. Write `template {{name}}<...>` after the `.` or `->`.",
  inDependentBase:
    "`{{name}}` is a member of `{{owner}}`, a base that depends on a template parameter, so C++ does not look there. Write `{{meant}}`.",
  needsTemplateArguments: "`{{name}}` is a template, and needs its arguments here: `{{name}}<...>`.",
  missingTemplateArgument: "`{{name}}` needs an argument for `{{parameter}}`.",
  tooManyTemplateArguments_one: "`{{name}}` takes {{count}} template argument.",
  tooManyTemplateArguments_other: "`{{name}}` takes {{count}} template arguments.",
  templateArgumentKind: "`{{parameter}}` needs a {{wanted}}, and is given a {{given}}.",
  unsatisfied: "The constraints of `{{name}}` are not met here.",
  constraintFalse: "`{{text}}` does not hold.",
  requirementInvalid: "`{{text}}` is required, and is not valid for these types.",
  noPack: "There is no parameter pack here for `...` to expand.",
  packLengths: "The packs that are expanded together differ in length.",
  unexpandedPack: "`{{name}}` is a pack, and needs `...` to expand it.",
  emptyFold: "A fold over `{{operator}}` needs at least one value.",
  templateDepth: "Instantiating `{{name}}` goes more than {{limit}} templates deep. Does its recursion have an end?",
  templateCount: "Instantiating `{{name}}` makes more than {{limit}} instances of templates.",
  instantiatedHere: "This is in `{{name}}`, which is needed here.",
  insideLibrary: "The error is inside the library's `{{name}}`.",
}));
