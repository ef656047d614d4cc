#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static int by_tens(const void *a, const void *b) { return *(const int *)a / 10 - *(const int *)b / 10; }
static void farewell() { puts("at exit"); }

int main() {
  atexit(farewell);
  for (unsigned seed : {1u, 0u, 42u, 4000000000u}) {
    srand(seed);
    printf("%d ", rand());
    printf("%ld ", random());
    printf("%d\n", rand_r(&seed));
  }
  printf("%.17g ", drand48());
  srand48(7);
  printf("%.17g ", drand48());
  printf("%ld ", lrand48());
  printf("%ld\n", mrand48());

  int numbers[] = {31, 12, 35, 10, 27, 33, 11}, key = 20;
  qsort(numbers, 7, sizeof(int), by_tens);
  for (int n : numbers) printf("%d ", n);
  printf("%d\n", *(int *)bsearch(&key, numbers, 7, sizeof(int), by_tens));

  char *end;
  long value = strtol("  -0x1Fz", &end, 0);
  printf("%ld %s %d %lu %g %g %.9g\n", value, end, atoi("42abc"), strtoul("-1", 0, 10), atof("1.5e2x"),
         strtod("0x1.8p1", 0), strtof("7.038531e-26", 0));
  value = strtol("99999999999999999999", 0, 10);
  printf("%ld %d %d\n", value, errno == ERANGE, div(-7, 2).rem);

  char *text = strdup("a,b;;c");
  text = (char *)realloc(text, 32);
  strncat(strcat(text, ",dd"), "eee", 2);
  printf("%zu %s %s %s %d\n", strlen(text), strchr(text, ';'), strrchr(text, ','), strstr(text, ";c"),
         strcmp(text, "b") < 0);
  for (char *token = strtok(text, ",;"); token; token = strtok(NULL, ",;"))
    printf("<%c%s>", toupper(*token), token + 1);
  printf(" %d %d %d\n", !!isalpha('a'), !!ispunct('_'), strcasecmp("Ab", "aB"));
  free(text);

  time_t moment = 1000000000;
  char date[64];
  strftime(date, sizeof date, "%F %T %a %b %j %I%p", gmtime(&moment));
  printf("%s | %s", date, asctime(gmtime(&moment)));
  timeval before, after, elapsed;
  gettimeofday(&before, NULL);
  usleep(20000);
  gettimeofday(&after, NULL);
  timersub(&after, &before, &elapsed);
  printf("%d\n", elapsed.tv_sec * 1000000 + elapsed.tv_usec >= 20000);

  const char *arguments[] = {"tool", "in", "-vn", "3", "--size=8", "out", "-x", "--", "-v"};
  option options[] = {{"size", required_argument, 0, 's'}, {}};
  opterr = 0;
  for (int c; (c = getopt_long(9, (char **)arguments, "vn:", options, 0)) != -1;)
    printf("%c=%s ", c, optarg ? optarg : "");
  while (optind < 9) printf("%s ", arguments[optind++]);
  puts("");
}
