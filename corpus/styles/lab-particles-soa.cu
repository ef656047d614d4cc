// Array of structs against struct of arrays, with nested types, anonymous unions and an X macro.
#include <stddef.h>
#include <stdio.h>

#define LEN 40
#define FIELDS(X) X(x) X(v) X(mass)

struct Particle {
    union { struct { float x, v; }; float2 packed; };
    float mass;
    enum State : unsigned char { Free, Stuck } state;
    unsigned bounces : 4, tagged : 1;
};

struct Particles {
#define DECLARE(name) float name[LEN];
    FIELDS(DECLARE)
};

__global__ void step(Particle *p, int steps) {
    Particle &me = p[threadIdx.x];
    for (int s = 0; s < steps && me.state != Particle::Stuck; s++) {
        me.x += me.v;
        switch ((me.x > 8) - (me.x < 0)) {
            case -1:
            case 1: me.v *= -0.5f; me.x = fminf(fmaxf(me.x, 0), 8); if (++me.bounces == 2) me.state = Particle::State::Stuck;
            default: ;
        }
    }
}

__global__ void split(const Particle *in, Particles *out) {
    Particle mine = in[threadIdx.x];
#define COPY(name) out->name[threadIdx.x] = mine.name;
    FIELDS(COPY)
    out->mass[threadIdx.x] += mine.bounces + 0 * mine.packed.y;
}

int main() {
    static Particle h[LEN];
    Particles result, *d_out;
    Particle *d;
    for (int i = 0; i < LEN; i++) { h[i].packed = make_float2(i % 8, (i - 20) * 0.25f); h[i].mass = 10; }
    cudaMalloc(&d, sizeof h); cudaMalloc(&d_out, sizeof(struct Particles));
    cudaMemcpy(d, h, sizeof h, cudaMemcpyHostToDevice);
    step<<<1, LEN>>>(d, 12);
    split<<<1, LEN>>>(d, d_out);
    cudaMemcpy(&result, d_out, sizeof result, cudaMemcpyDeviceToHost);
    printf("size %zu, align %zu, state at %zu\n", sizeof(Particle), alignof(Particle), offsetof(Particle, state));
#define PRINT(name) printf("%-5s", #name); for (int i = 0; i < LEN; i += 7) printf("%8.3f", result.name[i]); puts("");
    FIELDS(PRINT)
    cudaFree(d); cudaFree(d_out);
}
