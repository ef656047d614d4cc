/** The names of C, POSIX and glibc, by header. Those of ISO C are in `std` as well. */
export const C_NAMES: Readonly<Record<string, string>> = {
  "stdio.h": `printf fprintf sprintf snprintf vprintf vfprintf vsprintf vsnprintf asprintf vasprintf dprintf scanf fscanf
    sscanf vscanf vfscanf vsscanf puts fputs putchar putc fputc getchar getc fgetc fgets ungetc getline getdelim fopen
    freopen fdopen fmemopen open_memstream fclose fflush fread fwrite fseek fseeko ftell ftello rewind fgetpos fsetpos feof
    ferror clearerr fileno perror remove rename tmpfile tmpnam setbuf setvbuf setlinebuf popen pclose FILE fpos_t stdin
    stdout stderr EOF BUFSIZ FILENAME_MAX SEEK_SET SEEK_CUR SEEK_END _IONBF _IOLBF _IOFBF`,
  "stdlib.h": `malloc calloc realloc reallocarray free aligned_alloc posix_memalign valloc alloca exit _Exit quick_exit abort
    atexit at_quick_exit system getenv setenv unsetenv putenv atoi atol atoll atof strtol strtoll strtoul strtoull strtof
    strtod strtold rand srand rand_r random srandom drand48 erand48 lrand48 nrand48 mrand48 jrand48 srand48 seed48
    arc4random qsort qsort_r bsearch ldiv lldiv div_t ldiv_t lldiv_t mkstemp mkdtemp realpath gcvt mblen mbtowc wctomb
    mbstowcs wcstombs RAND_MAX EXIT_SUCCESS EXIT_FAILURE`,
  "string.h": `memcpy memmove memset memcmp memchr memrchr memccpy mempcpy memmem strlen strnlen strcpy strncpy stpcpy strcat
    strncat strcmp strncmp strcasecmp strncasecmp strcoll strxfrm strchr strrchr strstr strcasestr strspn strcspn strpbrk
    strtok strtok_r strsep strdup strndup strerror strerror_r strsignal bzero bcopy bcmp ffs ffsl ffsll`,
  "ctype.h": `isalnum isalpha isascii isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit
    toascii tolower toupper`,
  "math.h": `sqrtl powl fabsl expl logl log2l log10l sinl cosl tanl atanl atan2l acosl asinl floorl ceill roundl fmodl
    acoshl asinhl atanhl sinhl coshl tanhl cbrtl copysignl erfcl erfl exp2l expm1l fdiml fmal fmaxl fminl frexpl hypotl
    ilogbl ldexpl lgammal llrintl llroundl log1pl logbl lrintl lroundl modfl nanl nearbyintl nextafterl nexttowardl
    remainderl remquol rintl scalblnl scalbnl tgammal truncl j0f j1f jnf y0f y1f ynf scalbln scalblnf __isnan __isnanf __isinf __isinff
    nexttoward nexttowardf significand drem fpclassify isgreater isgreaterequal isless islessequal islessgreater
    isunordered float_t double_t HUGE_VALL MAXFLOAT M_PIf M_PIl`,
  "time.h": `clock clock_t CLOCKS_PER_SEC time_t difftime mktime timegm asctime asctime_r ctime ctime_r gmtime gmtime_r
    localtime localtime_r strftime strptime tzset timespec timespec_get clock_gettime clock_getres clock_nanosleep
    nanosleep CLOCK_REALTIME CLOCK_MONOTONIC CLOCK_MONOTONIC_RAW CLOCK_PROCESS_CPUTIME_ID CLOCK_THREAD_CPUTIME_ID`,
  "assert.h": "assert",
  "errno.h": "errno EDOM ERANGE EINVAL ENOMEM ENOENT EACCES EEXIST EAGAIN EINTR EIO",
  "float.h": `FLT_MAX FLT_MIN FLT_EPSILON FLT_DIG FLT_MANT_DIG FLT_TRUE_MIN DBL_MAX DBL_MIN DBL_EPSILON DBL_DIG
    DBL_MANT_DIG DBL_TRUE_MIN DECIMAL_DIG LDBL_MAX LDBL_MIN LDBL_EPSILON LDBL_DIG`,
  "stdint.h": `int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t intmax_t uintmax_t
    INT8_MAX INT16_MAX INT32_MAX INT32_MIN INT64_MAX INT64_MIN UINT8_MAX UINT16_MAX UINT32_MAX UINT64_MAX SIZE_MAX
    INT64_C UINT32_C UINT64_C`,
  "inttypes.h": "PRId32 PRIu32 PRIx32 PRId64 PRIi64 PRIu64 PRIx64 strtoimax strtoumax imaxabs imaxdiv imaxdiv_t",
  "stdarg.h": "va_list va_start va_arg va_copy va_end",
  "sys/time.h": "gettimeofday timersub timeradd timercmp setitimer getitimer",
  "unistd.h": `sleep usleep getopt optarg optind getpid getppid getuid gethostname getcwd chdir sysconf getpagesize isatty
    fork execl execv execvp pipe dup2 lseek pread pwrite fsync ftruncate unlink rmdir alarm _exit STDIN_FILENO
    STDOUT_FILENO STDERR_FILENO _SC_NPROCESSORS_ONLN _SC_PAGESIZE _SC_PHYS_PAGES _SC_AVPHYS_PAGES _SC_CLK_TCK F_OK R_OK W_OK X_OK dup truncate readlink symlink`,
  "fcntl.h": "creat openat fcntl posix_fadvise O_RDONLY O_WRONLY O_RDWR O_CREAT O_TRUNC O_APPEND O_EXCL O_DIRECT",
  "sys/stat.h": "fstat lstat stat64 fstat64 mkdir mkfifo chmod fchmod umask S_ISDIR S_ISREG S_IRWXU S_IRUSR S_IWUSR",
  "dirent.h": "opendir readdir closedir rewinddir scandir alphasort dirfd DT_REG DT_DIR",
  "getopt.h": "getopt_long getopt_long_only",
  "malloc.h": "memalign malloc_usable_size",
};
