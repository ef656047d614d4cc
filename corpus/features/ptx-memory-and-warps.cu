// Loads, stores, atomics, shuffles, special registers and an mbarrier, all in inline PTX.
#include <cstdint>
#include <cstdio>

__device__ uint32_t sharedAddress(const void *pointer) {
    uint32_t address;
    asm("{ .reg .u64 wide; cvta.to.shared.u64 wide, %1; cvt.u32.u64 %0, wide; }" : "=r"(address) : "l"(pointer));
    return address;
}

template <int Never> __device__ void unused() { asm volatile("wgmma.fence.sync.aligned;"); }

__global__ void mix(const float4 *in, float *out, unsigned *counts) {
    __shared__ float4 tile[64];
    __shared__ uint64_t barrier;
    unsigned t, lane, below, odd;
    asm("mov.u32 %0, %%tid.x;" : "=r"(t));
    asm volatile("mov.u32 %0, %laneid;" : "=r"(lane));
    asm("mov.u32 %0, %%lanemask_lt;" : "=r"(below));
    if (t == 0) asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(sharedAddress(&barrier)), "r"(64));
    asm volatile("bar.sync 0;");

    float4 v = {0, 0, 0, 0};
    asm volatile("{ .reg .pred p;\n setp.lt.u32 p, %5, 60;\n @p ld.global.nc.L2::128B.v4.f32 {%0, %1, %2, %3}, [%4]; }"
                 : "+f"(v.x), "+f"(v.y), "+f"(v.z), "+f"(v.w) : "l"(in + t), "r"(t));
    asm volatile("st.shared.v4.f32 [%0], {%4, %3, %2, %1};" ::"r"(sharedAddress(tile) + 16 * (t ^ 5)), "f"(v.x), "f"(v.y), "f"(v.z), "f"(v.w));
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(sharedAddress(&barrier)) : "memory");
    asm volatile("{\n.reg .pred P1;\nWAIT:\nmbarrier.try_wait.parity.shared::cta.b64 P1, [%0], %1;\n@P1 bra DONE;\nbra WAIT;\nDONE:\n}\n"
                 ::"r"(sharedAddress(&barrier)), "r"(0) : "memory");
    float x;
    asm volatile("ld.shared.f32 %0, [%1+4];" : "=f"(x) : "r"(sharedAddress(&tile[63 - t])));
    for (int step = 1; step < 32; step *= 2)
        asm volatile("{ .reg .f32 r; .reg .pred p; shfl.sync.up.b32 r|p, %0, %1, 0, 0xffffffff; @p add.f32 %0, r, %0; }" : "+f"(x) : "r"(step));
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }" : "=r"(odd) : "r"(lane % 3));
    asm volatile("st.global.cs.f32 [%0], %1;" ::"l"(out + t), "f"(x + __popc(odd & below) * 0.01f));
    unsigned old;
    asm volatile("red.relaxed.gpu.global.add.u32 [%0], %1;" ::"l"(counts), "r"(t));
    asm volatile("atom.global.max.u32 %0, [%1+4], %2;" : "=r"(old) : "l"(counts), "r"(t * 37 % 50));
    asm volatile("membar.gl;");
}

int main() {
    float h[240], *in, *out;
    unsigned counts[2], *d;
    for (int i = 0; i < 240; i++) h[i] = i % 17;
    cudaMalloc(&in, sizeof h);
    cudaMalloc(&out, 64 * sizeof(float));
    cudaMalloc(&d, sizeof counts);
    cudaMemset(d, 0, sizeof counts);
    cudaMemcpy(in, h, sizeof h, cudaMemcpyHostToDevice);
    mix<<<1, 64>>>((float4 *)in, out, d);
    cudaMemcpy(h, out, 64 * sizeof(float), cudaMemcpyDeviceToHost);
    cudaMemcpy(counts, d, sizeof counts, cudaMemcpyDeviceToHost);
    for (int i = 0; i < 64; i += 5) printf("%.2f ", h[i]);
    printf("\n%u %u\n", counts[0], counts[1]);
    cudaFree(in), cudaFree(out), cudaFree(d);
}
