#pragma once
#include <stdio.h>

inline char *optarg;
inline int optind = 1, opterr = 1, optopt = '?';

namespace __ws {
// The rest of a group of short options, such as "-abc".
inline char *option_group;
// As in glibc, operands are moved behind the options. Those passed so far lie in this range of argv.
inline int operands_start = 1, operands_end = 1;

inline void move_operands_back(char **argv) {
  for (; operands_end < optind; operands_start++, operands_end++) {
    char *option = argv[operands_end];
    memmove(argv + operands_start + 1, argv + operands_start, (operands_end - operands_start) * sizeof(char *));
    argv[operands_start] = option;
  }
}

// Takes the next argument that starts with a dash, or leaves optind at the first operand and gives null.
inline char *next_option(int argc, char *const *argv, const char *letters) {
  if (optind <= 1 || optind < operands_end) operands_start = operands_end = optind = optind ? optind : 1;
  move_operands_back((char **)argv);
  while (optind < argc && (argv[optind][0] != '-' || !argv[optind][1])) {
    if (*letters == '+') return nullptr;
    operands_end = ++optind;
  }
  if (optind < argc && strcmp(argv[optind++], "--") != 0) return argv[optind - 1];
  move_operands_back((char **)argv);
  optind = operands_start;
  return nullptr;
}

inline int short_option(int argc, char *const *argv, const char *letters) {
  if (*letters == '+') letters++;
  bool reports = opterr && *letters != ':';
  char letter = *option_group++;
  const char *entry = letter == ':' ? nullptr : strchr(letters, letter);
  char *rest = option_group;
  bool takes_value = entry && entry[1] == ':';
  if (takes_value || !*rest) option_group = nullptr, optind++;
  if (!entry) {
    if (reports) fprintf(stderr, "%s: invalid option -- '%c'\n", argv[0], letter);
    return optopt = letter, '?';
  }
  if (!takes_value) return letter;
  if (*rest) return optarg = rest, letter;
  if (entry[2] == ':') return letter;
  if (optind < argc) return optarg = argv[optind++], letter;
  if (reports) fprintf(stderr, "%s: option requires an argument -- '%c'\n", argv[0], letter);
  return optopt = letter, *letters == ':' ? ':' : '?';
}
}

inline int getopt(int argc, char *const *argv, const char *letters) {
  optarg = nullptr;
  if (!__ws::option_group) {
    char *option = __ws::next_option(argc, argv, letters);
    if (!option) return -1;
    __ws::option_group = option + 1;
    optind--;
  }
  return __ws::short_option(argc, argv, letters);
}
