// Chained buckets built on the device, whose pointers the host rebases after copying them back.
#include <stdio.h>
#include <assert.h>

#define ELEMENTS 200
#define BUCKETS 13

struct Entry { unsigned int key; void *value; Entry *next; };
struct Table { size_t count; Entry **entries; Entry *pool; };

__device__ __host__ size_t hash( unsigned int key, size_t count ) { return key % count; }

__global__ void add_to_table( unsigned int *keys, Table table ) {
    for (int tid = threadIdx.x + blockIdx.x * blockDim.x; tid < ELEMENTS; tid += blockDim.x * gridDim.x) {
        Entry *location = &(table.pool[tid]);
        location->key = keys[tid];
        location->value = NULL;
        unsigned long long *head = (unsigned long long*)&table.entries[hash( keys[tid], table.count )];
        location->next = (Entry*)atomicExch( head, (unsigned long long)location );
    }
}

void copy_to_host( const Table &table, Table &host ) {
    host.count = table.count;
    host.entries = (Entry**)calloc( table.count, sizeof(Entry*) );
    host.pool = (Entry*)malloc( ELEMENTS * sizeof( Entry ) );
    cudaMemcpy( host.entries, table.entries, table.count * sizeof(Entry*), cudaMemcpyDeviceToHost );
    cudaMemcpy( host.pool, table.pool, ELEMENTS * sizeof( Entry ), cudaMemcpyDeviceToHost );
    for (int i=0; i<table.count; i++)
        if (host.entries[i] != NULL)
            host.entries[i] = (Entry*)((size_t)host.entries[i] - (size_t)table.pool + (size_t)host.pool);
    for (int i=0; i<ELEMENTS; i++)
        if (host.pool[i].next != NULL)
            host.pool[i].next = (Entry*)((size_t)host.pool[i].next - (size_t)table.pool + (size_t)host.pool);
}

int main( void ) {
    unsigned int keys[ELEMENTS], *dev_keys;
    for (int i=0; i<ELEMENTS; i++) keys[i] = rand();
    cudaMalloc( (void**)&dev_keys, sizeof(keys) );
    cudaMemcpy( dev_keys, keys, sizeof(keys), cudaMemcpyHostToDevice );
    Table table = { BUCKETS }, host;
    cudaMalloc( (void**)&table.entries, BUCKETS * sizeof(Entry*) );
    cudaMemset( table.entries, 0, BUCKETS * sizeof(Entry*) );
    cudaMalloc( (void**)&table.pool, ELEMENTS * sizeof(Entry) );
    cudaMemset( table.pool, 0, ELEMENTS * sizeof(Entry) );
    add_to_table<<<2,48>>>( dev_keys, table );
    copy_to_host( table, host );
    for (size_t i=0; i<host.count; i++) {
        int count = 0;
        for (Entry *e = host.entries[i]; e; e = e->next, ++count) assert( hash( e->key, host.count ) == i );
        printf( "bucket %2zu: %d\n", i, count );
    }
    free( host.pool ); free( host.entries );
    cudaFree( table.pool ); cudaFree( table.entries ); cudaFree( dev_keys );
}
