// The programs in corpus/tasks cover what child grids and clusters compute. These are further mistakes, and larger launches.
import { expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../one-file.ts";

const render = createRenderer(engineCatalogues);

function run(kernels: string, launches: string, seed = 0) {
  const source = `#include <cooperative_groups.h>
    ${kernels}
    int main() {
      int *data, first;
      cudaStream_t one, two;
      cudaStreamCreate(&one);
      cudaStreamCreate(&two);
      cudaMalloc(&data, 1 << 20);
      cudaMemset(data, 0, 1 << 20);
      ${launches}
      cudaMemcpy(&first, data, sizeof first, cudaMemcpyDeviceToHost);
      printf("%d", first);
      cudaFree(data);
    }`;
  const { status, stdout, findings } = runToEnd({ source, seed, options: ["-rdc=true"] });
  const causes = findings.filter(({ consequenceOf }) => consequenceOf === undefined);
  return { status, stdout, titles: causes.map(({ title }) => render(title)) };
}

test.each([0, 1, 2])("large kernels of two streams hand their work over, under seed %i", (seed) => {
  const kernels = `__global__ void consume(int *data) {
      if (threadIdx.x == 0) while (atomicAdd(&data[1], 0) < 16) {}
      __syncthreads();
      atomicAdd(data, data[64 + blockIdx.x * 64 + threadIdx.x]);
    }
    __global__ void produce(int *data) {
      data[64 + blockIdx.x * 64 + threadIdx.x] = 2;
      __threadfence();
      __syncthreads();
      if (threadIdx.x == 0) atomicAdd(&data[1], 1);
    }`;
  const launches = "consume<<<16, 64, 0, one>>>(data); produce<<<16, 64, 0, two>>>(data);";
  expect(run(kernels, launches, seed)).toEqual({ status: "exited", stdout: "2048", titles: [] });
});

test("kernels that wait for one another in vain deadlock", () => {
  const kernel = "__global__ void await(int *flag) { while (atomicAdd(flag, 0) == 0) {} }";
  expect(run(kernel, "await<<<1, 1, 0, one>>>(data); await<<<1, 1, 0, two>>>(data);").status).toBe("deadlock");
});

test("a fault in one kernel ends the kernel that waits for it", () => {
  const kernels = `__global__ void await(int *flag) { while (atomicAdd(flag, 0) == 0) {} }
    __global__ void fail(int *data) { data[-1] = 1; }`;
  expect(run(kernels, "first = 0; await<<<1, 1, 0, one>>>(data); fail<<<1, 1, 0, two>>>(data);")).toMatchObject({
    status: "exited",
    titles: [expect.stringContaining("Write")],
  });
});

test("a child grid cannot use its parent's shared memory", () => {
  const kernels = `__global__ void child(int *data, int *tile) { *data = *tile; }
    __global__ void parent(int *data) { __shared__ int tile; tile = 1; child<<<1, 1>>>(data, &tile); }`;
  expect(run(kernels, "first = 0; parent<<<1, 1>>>(data);").titles).toEqual([expect.stringContaining("parent grid")]);
});

test.each([
  ["", []],
  ["data[70000] = 1;", [expect.stringContaining("child grid race")]],
])("a child that is large enough to be compiled is checked against its parent: %s", (after, titles) => {
  const kernels = `__global__ void child(int *data) { data[blockIdx.x * 256 + threadIdx.x] += 1; }
    __global__ void parent(int *data) { *data = 4; child<<<300, 256>>>(data); ${after} }`;
  expect(run(kernels, "parent<<<1, 1>>>(data);")).toEqual({ status: "exited", stdout: "5", titles });
});

test.each([0, 1])("a block that reads the shared memory of rank %i, which may have ended", (rank) => {
  const kernel = `__global__ void __cluster_dims__(2) peek(int *data) {
      __shared__ int own;
      auto cluster = cooperative_groups::this_cluster();
      own = 3;
      cluster.sync();
      if (cluster.block_rank() != ${rank}) *data = *cluster.map_shared_rank(&own, ${rank});
    }`;
  expect(run(kernel, "first = 0; peek<<<2, 1>>>(data);").titles).toEqual([expect.stringContaining("may have ended")]);
});
