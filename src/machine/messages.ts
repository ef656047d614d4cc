import { defineCatalogue } from "../ir/message.ts";

export const machineTexts = defineCatalogue("machine", () => ({
  stepLimit:
    "The program was stopped here at the step limit, after {{steps}} steps. Either a loop never ends, or the work is too large to simulate.",
  callDepth:
    "Calls are nested more than {{limit}} deep, which is the call depth limit. Does the recursion in `{{name}}` ever end?",
  outputLimit: "The program printed more than {{megabytes}} MB, which is the output limit.",
  variableTooLarge: "`{{name}}` needs {{bytes}} bytes, which takes the program past the memory limit of 1 GiB.",
  framesTooLarge: "The local variables of `{{name}}` take the program past the memory limit of 1 GiB.",
  unknownBuiltin: "`{{name}}` is not supported here yet.",
  concurrentKernels:
    "This kernel waits for work in another stream. Kernels that must run at the same time are not supported.",
  spinsForever: "These threads wait in a loop for memory that no other thread will ever change.",
  divisionTrap: "An integer was divided by zero, or the quotient does not fit. On the host that raises SIGFPE.",
}));
