//// atomic builtins
int n = 5; unsigned char small = 250; long wide = 1; int items[4]; int *cursor = items; volatile int lock = 0;
int a = __sync_fetch_and_add(&n, 2), b = __sync_sub_and_fetch(&n, 1), c = __sync_add_and_fetch(&small, 10);
int d = __sync_val_compare_and_swap(&n, 6, 9), e = __sync_bool_compare_and_swap(&n, 6, 1), f = __sync_nand_and_fetch(&n, 3);
printf("%d %d %d %d %d %d\n", a, b, c, d, e, f);
__atomic_fetch_add(&cursor, 8, __ATOMIC_RELAXED);
long expected = 2;
bool first = __atomic_compare_exchange_n(&wide, &expected, 7, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
bool second = __atomic_compare_exchange_n(&wide, &expected, 7, true, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
printf("%d %d %d %ld\n", (int)(cursor - items), first, second, __atomic_load_n(&wide, __ATOMIC_ACQUIRE));
float x = 1.5f, was = 1.5f, next = 2.5f;
__atomic_compare_exchange(&x, &was, &next, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
int taken = __sync_lock_test_and_set(&lock, 1), again = __sync_lock_test_and_set(&lock, 1);
__sync_lock_release(&lock);
__sync_synchronize();
printf("%g %d %d %d\n", x, taken, again, lock);
//// mapped memory and files
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
int main() {
  int *zeros = (int *)mmap(NULL, 100, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  printf("%d %d ", zeros[1000], (int)((size_t)zeros % 4096));
  printf("%d %d\n", munmap(zeros, 100), mmap(NULL, 8, PROT_READ, MAP_PRIVATE, 77, 0) == MAP_FAILED);
  int file = open("mapped.txt", O_RDWR | O_CREAT | O_TRUNC, 0644);
  write(file, "abcdef", 6);
  char *shared = (char *)mmap(NULL, 6, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  char *copy = (char *)mmap(NULL, 6, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
  close(file);
  copy[0] = 'x';
  shared[1] = 'Y';
  munmap(shared, 6);
  char text[8] = "";
  read(open("mapped.txt", O_RDONLY), text, 7);
  printf("%s %s\n", text, copy);
}
//// small system headers
#include <cfenv>
#include <csignal>
#include <endian.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <sys/utsname.h>
void caught(int number) { printf("signal %d\n", number); }
int main() {
  struct utsname host; struct rusage usage; struct tms used; struct timeb now;
  uname(&host), times(&used), ftime(&now);
  printf("%s %s %d %d\n", host.sysname, host.machine, getrusage(RUSAGE_SELF, &usage), now.millitm < 1000);
  printf("%x %d %d %d\n", htobe32(0x01020304), BYTE_ORDER, roundup(MAX(3, 9), 4), std::fegetround() == FE_TONEAREST);
  const char *paths[] = {"/usr/lib/", "a//b", "a", "/", "/a", ""};
  for (const char *path : paths) printf("[%s] [%s]\n", dirname(strdup(path)), basename(strdup(path)));
  std::signal(SIGINT, caught);
  std::raise(SIGINT);
  struct sigaction action = {};
  action.sa_handler = SIG_IGN;
  sigaction(SIGINT, &action, NULL);
  printf("%d\n", raise(SIGINT));
}
