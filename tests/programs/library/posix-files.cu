#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <set>
#include <string>

// Prints a call's result, and its error if it failed.
#define SHOW(call) (errno = 0, show(#call, (long)(call)))
void show(const char *call, long result) { printf("%s = %ld %s\n", call, result, result < 0 ? strerror(errno) : ""); }

int main() {
  struct stat status;
  char text[32] = "";
  SHOW(stat("made", &status));
  SHOW(mkdir("made/inner", 0755));
  SHOW(mkdir("made/", 0755));
  SHOW(mkdir("./made", S_IRWXU));
  SHOW(mkdir("made/inner", 0755));
  SHOW(stat("made/inner/..", &status));
  SHOW(S_ISDIR(status.st_mode));
  SHOW(open("made", O_WRONLY));
  SHOW(open("", O_RDONLY));
  SHOW(open("made/a", O_RDONLY));

  int file = open("made/a", O_WRONLY | O_CREAT | O_EXCL, 0644);
  SHOW(open("made/a", O_WRONLY | O_CREAT | O_EXCL, 0644));
  SHOW(open("made/a/b", O_WRONLY | O_CREAT, 0644));
  SHOW(write(file, "0123456789", 10));
  SHOW(read(file, text, 1));
  SHOW(pwrite(file, "ab", 2, 3));
  SHOW(lseek(file, 0, SEEK_CUR));
  SHOW(lseek(file, -11, SEEK_END));
  SHOW(ftruncate(file, 8));
  SHOW(ftruncate(file, 12));
  SHOW(fstat(file, &status));
  printf("%d %ld\n", S_ISREG(status.st_mode), (long)status.st_size);
  SHOW(close(file));
  SHOW(close(file));
  SHOW(write(file, "x", 1));
  SHOW(fstat(file, &status));

  file = open("made//./a", O_RDWR | O_APPEND);
  SHOW(write(file, "end", 3));
  SHOW(pread(file, text, sizeof text, 2));
  printf("%s %d %s\n", text, text[8], text + 10);
  FILE *stream = fdopen(file, "r");
  fseeko(stream, 3, SEEK_SET);
  SHOW(fgetc(stream));
  SHOW(ftello(stream));
  fclose(stream);

  file = open("made", O_RDONLY);
  SHOW(read(file, text, 1));
  close(file);
  SHOW(access("made/a", R_OK | W_OK));
  SHOW(access("made/a", X_OK));
  SHOW(rename("made/a", "made/inner"));
  SHOW(rename("made/a", "made/b"));
  SHOW(access("made/a", F_OK));

  std::set<std::string> names;
  DIR *folder = opendir("made");
  while (struct dirent *entry = readdir(folder)) names.insert(entry->d_name + std::string(entry->d_type == DT_DIR ? "/" : ""));
  closedir(folder);
  for (auto &name : names) puts(name.c_str());
  SHOW(opendir("made/b") ? 0 : -1);

  SHOW(rmdir("made"));
  SHOW(rmdir("made/b"));
  SHOW(unlink("made/inner"));
  SHOW(unlink("made/b"));
  SHOW(remove("made/inner"));
  SHOW(rmdir("made"));

  SHOW(setenv("A_SETTING", "one", 0));
  SHOW(setenv("A_SETTING", "two", 0));
  SHOW(setenv("A=B", "two", 1));
  const char *first = getenv("A_SETTING");
  static char assignment[] = "A_SETTING=x=y";
  putenv(assignment);
  printf("%s %s\n", first, getenv("A_SETTING"));
  unsetenv("A_SETTING");
  SHOW(getenv("A_SETTING") == nullptr);
}
