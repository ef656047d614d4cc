// The part of the prelude that .c and .cpp units get too.
#pragma once
#include <bits/runtime.h>
#include <bits/gnu_builtins.h>
#include <stddef.h>
#include <limits.h>
#include <ctype.h>
#include <sys/types.h>
#include <stdlib.h>
#include <cstdlib>
#include <string.h>
#include <time.h>
#include <math.h>
#include <cmath>
#include <new>
#include <bits/implicit_std.h>
