// POSIX threads hand device buffers to one another, each with its own default stream and last error.
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>

const int N = 64, THREADS = 3;
pthread_mutex_t guard = PTHREAD_MUTEX_INITIALIZER;
pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
pthread_barrier_t barrier;
sem_t finished;
int *buffers[THREADS], sums[THREADS], called;

__global__ void fill(int* data, int value) { data[threadIdx.x] = value + threadIdx.x; }
__global__ void twice(int* data) { data[threadIdx.x] *= 2; }

void* work(void* argument) {
    long rank = (long)argument;
    int host[N];
    cudaMalloc(&buffers[rank], sizeof host);
    fill<<<1, N, 0, cudaStreamPerThread>>>(buffers[rank], 100 * rank);
    cudaStreamSynchronize(cudaStreamPerThread);
    pthread_barrier_wait(&barrier);
    int* next = buffers[(rank + 1) % THREADS];
    twice<<<1, N, 0, cudaStreamPerThread>>>(next);
    cudaMemcpyAsync(host, next, sizeof host, cudaMemcpyDeviceToHost, cudaStreamPerThread);
    cudaStreamSynchronize(cudaStreamPerThread);
    for (int i = 0; i < N; i++) sums[rank] += host[i];
    sem_post(&finished);
    if (rank == 1) pthread_exit((void*)77);
    return (void*)rank;
}

void announce(void*) {
    pthread_mutex_lock(&guard);
    called = 1;
    pthread_cond_signal(&changed);
    pthread_mutex_unlock(&guard);
}

int main() {
    pthread_t threads[THREADS];
    pthread_barrier_init(&barrier, NULL, THREADS);
    sem_init(&finished, 0, 0);
    for (long t = 0; t < THREADS; t++) pthread_create(&threads[t], NULL, work, (void*)t);
    for (int t = 0; t < THREADS; t++) sem_wait(&finished);
    printf("%d %d %d\n", sums[0], sums[1], sums[2]);
    for (int t = 0; t < THREADS; t++) {
        void* result;
        pthread_join(threads[t], &result);
        printf("thread %d gave %ld\n", t, (long)result);
    }
    twice<<<1, N>>>(buffers[0]);
    cudaLaunchHostFunc(0, announce, NULL);
    pthread_mutex_lock(&guard);
    while (!called) pthread_cond_wait(&changed, &guard);
    pthread_mutex_unlock(&guard);
    for (int t = 0; t < THREADS; t++) cudaFree(buffers[t]);
    printf("called %d\n", called);
}
