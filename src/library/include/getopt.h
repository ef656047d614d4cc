#pragma once
#include <bits/getopt.h>

#define no_argument 0
#define required_argument 1
#define optional_argument 2

struct option {
  const char *name;
  int has_arg;
  int *flag;
  int val;
};

namespace __ws {
// An option may be cut short where only one begins that way.
inline const option *find_option(const option *options, const char *name, size_t length) {
  const option *found = nullptr;
  int matches = 0;
  for (; options->name; options++) {
    if (strncmp(options->name, name, length) != 0) continue;
    if (!options->name[length]) return options;
    found = options, matches++;
  }
  return matches == 1 ? found : nullptr;
}
}

inline int getopt_long(int argc, char *const *argv, const char *letters, const option *options, int *index) {
  if (__ws::option_group) return getopt(argc, argv, letters);
  optarg = nullptr;
  char *text = __ws::next_option(argc, argv, letters);
  if (!text) return -1;
  if (text[1] != '-') return __ws::option_group = text + 1, optind--, getopt(argc, argv, letters);
  bool reports = opterr && *letters != ':';
  char *end = text + strcspn(text, "=");
  const option *found = __ws::find_option(options, text + 2, end - text - 2);
  if (!found) {
    if (reports) fprintf(stderr, "%s: unrecognized option '%s'\n", argv[0], text);
    return optopt = 0, '?';
  }
  if (*end && found->has_arg == no_argument) {
    if (reports) fprintf(stderr, "%s: option '--%s' doesn't allow an argument\n", argv[0], found->name);
    return optopt = found->val, '?';
  }
  if (*end) {
    optarg = end + 1;
  } else if (found->has_arg == required_argument) {
    if (optind == argc) {
      if (reports) fprintf(stderr, "%s: option '--%s' requires an argument\n", argv[0], found->name);
      return optopt = found->val, *letters == ':' ? ':' : '?';
    }
    optarg = argv[optind++];
  }
  if (index) *index = found - options;
  return found->flag ? (*found->flag = found->val, 0) : found->val;
}
