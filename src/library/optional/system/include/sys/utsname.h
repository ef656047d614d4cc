#pragma once

struct utsname {
  char sysname[65], nodename[65], release[65], version[65], machine[65], domainname[65];
};

inline int uname(struct utsname *names) {
  static const utsname host = {"Linux", "warpscope", "6.1.0", "#1 SMP", "x86_64", "(none)"};
  *names = host;
  return 0;
}
