#pragma once
// Enough for a program that mentions threads and starts none.
#include <time.h>

#define PTHREAD_MUTEX_INITIALIZER {}
#define PTHREAD_COND_INITIALIZER {}
#define PTHREAD_CREATE_JOINABLE 0
#define PTHREAD_CREATE_DETACHED 1

typedef unsigned long pthread_t;
typedef struct { long __state[7]; } pthread_attr_t;
typedef struct { long __state[5]; } pthread_mutex_t;
typedef struct { long __state[6]; } pthread_cond_t;
typedef struct { long __state[4]; } pthread_barrier_t;
typedef struct { int __state; } pthread_mutexattr_t;
typedef struct { int __state; } pthread_condattr_t;
typedef struct { int __state; } pthread_barrierattr_t;

#define __WS_LACKED [[warpscope::unsupported("host threads")]]
__WS_LACKED int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument);
__WS_LACKED int pthread_join(pthread_t thread, void **result);
__WS_LACKED int pthread_cancel(pthread_t thread);
__WS_LACKED int pthread_detach(pthread_t thread);
__WS_LACKED void pthread_exit(void *result);
__WS_LACKED pthread_t pthread_self();
__WS_LACKED int pthread_attr_init(pthread_attr_t *attributes);
__WS_LACKED int pthread_attr_destroy(pthread_attr_t *attributes);
__WS_LACKED int pthread_attr_setdetachstate(pthread_attr_t *attributes, int state);
__WS_LACKED int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes);
__WS_LACKED int pthread_mutex_destroy(pthread_mutex_t *mutex);
__WS_LACKED int pthread_mutex_lock(pthread_mutex_t *mutex);
__WS_LACKED int pthread_mutex_trylock(pthread_mutex_t *mutex);
__WS_LACKED int pthread_mutex_unlock(pthread_mutex_t *mutex);
__WS_LACKED int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes);
__WS_LACKED int pthread_cond_destroy(pthread_cond_t *condition);
__WS_LACKED int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex);
__WS_LACKED int pthread_cond_signal(pthread_cond_t *condition);
__WS_LACKED int pthread_cond_broadcast(pthread_cond_t *condition);
__WS_LACKED int pthread_barrier_init(pthread_barrier_t *barrier, const pthread_barrierattr_t *attributes, unsigned count);
__WS_LACKED int pthread_barrier_destroy(pthread_barrier_t *barrier);
__WS_LACKED int pthread_barrier_wait(pthread_barrier_t *barrier);
