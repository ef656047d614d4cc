#pragma once

// A true result is the bit that glibc's table has for the class.
inline int isupper(int c) { return c >= 'A' && c <= 'Z' ? 256 : 0; }
inline int islower(int c) { return c >= 'a' && c <= 'z' ? 512 : 0; }
inline int isalpha(int c) { return (c | 32) >= 'a' && (c | 32) <= 'z' ? 1024 : 0; }
inline int isdigit(int c) { return c >= '0' && c <= '9'; }
inline int isxdigit(int c) { return isdigit(c) || ((c | 32) >= 'a' && (c | 32) <= 'f') ? 4096 : 0; }
inline int isspace(int c) { return c == ' ' || (c >= '\t' && c <= '\r') ? 8192 : 0; }
inline int isprint(int c) { return c >= ' ' && c <= '~' ? 16384 : 0; }
inline int isgraph(int c) { return c > ' ' && c <= '~' ? 32768 : 0; }
inline int isblank(int c) { return c == ' ' || c == '\t'; }
inline int iscntrl(int c) { return (c >= 0 && c < ' ') || c == 127 ? 2 : 0; }
inline int isalnum(int c) { return isalpha(c) || isdigit(c) ? 8 : 0; }
inline int ispunct(int c) { return isgraph(c) && !isalnum(c) ? 4 : 0; }
inline int isascii(int c) { return (c & ~127) == 0; }
inline int toupper(int c) { return c >= 'a' && c <= 'z' ? c - 32 : c; }
inline int tolower(int c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; }
