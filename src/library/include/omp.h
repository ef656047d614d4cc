#pragma once
// Many programs want OpenMP only for its clock. What depends on the number of threads is refused.
#include <time.h>

inline double omp_get_wtime() { return __ws::clock_nanoseconds(CLOCK_MONOTONIC) * 1e-9; }
inline double omp_get_wtick() { return 1e-9; }

#define __WS_LACKED [[warpscope::unsupported("OpenMP")]]
__WS_LACKED int omp_get_thread_num();
__WS_LACKED int omp_get_num_threads();
__WS_LACKED int omp_get_max_threads();
__WS_LACKED int omp_get_num_procs();
__WS_LACKED int omp_in_parallel();
__WS_LACKED void omp_set_num_threads(int count);
__WS_LACKED void omp_set_dynamic(int allowed);
