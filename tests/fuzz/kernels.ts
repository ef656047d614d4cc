// Random programs of small kernels: divergent control flow, all kinds of memory, barriers, warp functions and atomics.
// Most accesses are safe by construction, so that blocks get far. A few may race, overrun or read what is unset.
import fc from "fast-check";
import { block, pick, sampler, text, weighted } from "./grammar.ts";

const { statements } = fc.letrec((tie) => {
  const [int, float, statement] = [tie("int"), tie("float"), tie("statement")];
  const body = block(statement);
  const uniform = pick("u", "n", "b", "3", "(u + b)");
  const test = weighted(
    [3, text`${int} ${pick("<", "==", "!=", ">=")} ${int}`],
    [3, text`t ${pick("<", ">", "% 3 ==", "/ 32 ==", "&")} ${pick("0", "1", "2", "17", "u")}`],
    [2, text`${uniform} & 1`],
    [1, text`${float} < ${float} ${pick("&&", "||")} x & 2`],
  );
  return {
    int: weighted(
      [8, pick("x", "y", "t", "i", "u", "n", "b", "1u", "7u", "p.a", "p.c", "arg.a", "own[1]")],
      [5, text`(${int} ${pick("+", "-", "*", "^", "&", "|")} ${int})`],
      [1, text`(${int} ${pick("/", "%", ">>", "<<")} (${int} % 9 + 1))`],
      [1, text`(${test} ? ${int} : ${int})`],
      [2, text`${pick("in", "table")}[${int} % 64]`],
      [1, text`own[${int} % 4]`],
      [1, text`larger(${pick("x", "y", "7u", "own[1]", "in[t % 64]")}, ${int})`],
      [1, pick("out[i]", "bytes[i]", "tile[t]", "small[t]", "(unsigned)(w >> 20)", "pairs[i].a")],
      [1, text`mix(${int}, ${int})`],
      [1, text`${pick("either[x % 2]", "either[b % 2]", "chain")}(${int} % 5, ${int})`],
      [1, text`(unsigned)${pick("(int)", "(short)", "(long long)")}${float}`],
    ),
    float: weighted(
      [5, pick("f", "(float)d", "0.1f", "(float)t", "p.b")],
      [3, text`(${float} ${pick("+", "-", "*", "/")} ${float})`],
      [1, text`${pick("sqrtf", "fabsf", "sinf", "floorf")}(${float})`],
      [1, text`(float)(${int} % 100)`],
    ),
    statement: weighted(
      [6, text`${pick("x", "y", "p.a", "p.c", "own[2]", "own[x % 4]")} ${pick("=", "+=")} ${int};`],
      [2, text`${pick("f", "d", "p.b")} = ${float} * ${pick("f", "d", "0.5f")} + ${float};`],
      [1, text`w = w * ${int} + (w >> ${uniform});`],
      [1, text`u += ${uniform};`],
      [4, text`${pick("out[i]", "bytes[i]", "tile[t]", "small[t]", "wide[i]", "pairs[i].a")} = ${int};`],
      [
        1,
        pick(
          "pairs[i] = p;",
          "p = pairs[i];",
          "p = arg;",
          "bump(p, x);",
          "bump(pairs[i], y);",
          "{ Pair q{}; q.a = x; p = q; }",
        ),
      ],
      [
        1,
        text`${pick("", "x += ")}${pick("atomicAdd", "atomicMax", "atomicExch", "atomicInc", "atomicXor")}(&${pick("counts", "bins")}[${int} % 4], ${int});`,
      ],
      [3, text`if (${test}) ${body}`],
      [2, text`if (${test}) ${body} else ${body}`],
      [
        2,
        text`for (unsigned k = 0; k < ${pick("3", "t % 4", "u % 5")}; k++) { x += k; if (${test}) ${pick("break", "continue", "y++")}; ${body} }`,
      ],
      [1, text`{ unsigned k = ${int} % 4; do ${body} while (k--); }`],
      [1, text`switch (${int} % 4) { case 0: ${body} case 1: ${body} break; default: ${body} }`],
      [1, text`if (${test} && t % 8 == 7) return;`],
    ),
    together: weighted(
      [4, statement],
      [3, text`__syncthreads(); x += tile[${int} % T]; __syncthreads();`],
      [1, text`__syncthreads(); y += out[b * T + ${int} % T]; __syncthreads();`],
      [1, text`__syncwarp(); x += tile[t ^ 1]; __syncwarp();`],
      [
        1,
        text`x += ${pick("__shfl_xor_sync", "__shfl_down_sync", "__shfl_up_sync", "__shfl_sync")}(__activemask(), ${int}, ${pick("1", "2", "4")});`,
      ],
      [
        1,
        text`y += ${pick("__ballot_sync", "__any_sync", "__all_sync", "__match_any_sync")}(__activemask(), ${test});`,
      ],
      [1, text`y += ${pick("__syncthreads_count", "__syncthreads_or", "__syncthreads_and")}(${test});`],
      [1, text`for (unsigned r = 0; r < 2; r++) { ${tie("together")} }`],
    ),
    flaw: text`if (b ${pick("== 0", "== 2", "== 3", "< 9")} && ${pick("t == 1", "t < 2", "t > 30")}) ${pick(
      "x += out[(i + T) % (4 * T)];",
      "out[(i + 1) % (4 * T)] = x;",
      "x += tile[(t + 32) % T];",
      "small[t ^ 1] = 1;",
      "x += bytes[i ^ 1];",
      "counts[0] = 0;",
      "; if (t % 16) counts[1] = 7;",
      "x += in[n * 20];",
      "own[n] = 1;",
      "x += fresh[i];",
      "fresh[i] = 1;",
      "{ unsigned z; if (t == 5) z = 1; out[i] = z; }",
      "{ unsigned z; if (t == 5) z = 1; x += z; }",
      "{ unsigned z[2]; z[t & 1] = 1; x += z[b & 1]; }",
      "__syncthreads();",
      'printf("%u\\n", x);',
      "atomicAdd_block(counts, 1);",
    )}`,
    statements: fc.array(weighted([12, tie("together")], [1, tie("flaw")]), { minLength: 2, maxLength: 9 }),
  };
});

const kernel = (body, index) => `
__global__ void k${index}(const unsigned *in, unsigned *out, unsigned char *bytes, long long *wide, Pair *pairs, unsigned *fresh, unsigned n, Pair arg) {
  __shared__ unsigned tile[T], bins[4];
  extern __shared__ unsigned short small[];
  unsigned t = threadIdx.x, b = blockIdx.x, i = b * T + t, x = i, y = 5, u = n, own[4] = {t, 2, 3, 4};
  float f = t; double d = 0.3; unsigned long long w = i; Pair p = {t, 1.5f, 2};
  tile[t] = small[t] = t;
  if (t < 4) bins[t] = 0;
  __syncthreads();
  ${body.join("\n  ")}
  out[i] += x + y + u + own[0] + own[2] + own[3] + p.a + p.c + (w >> 9) + __float_as_uint(f + p.b) + (unsigned)(d == d ? d : 0);
}`;

const launch = fc.record({ body: statements, stream: pick("0", "0", "0", "one", "two") });

const program = fc.tuple(pick(32, 40, 64, 96), fc.array(launch, { minLength: 1, maxLength: 2 })).map(
  ([threads, launches]) => `#include <cstdio>
const unsigned T = ${threads};
struct Pair { unsigned a; float b; unsigned c; };
__constant__ unsigned table[64] = {3, 1, 4, 1, 5, 9, 2, 6};
__device__ unsigned counts[4];
__device__ unsigned mix(unsigned a, unsigned b) { if (a & 1) return b; for (int k = a % 3; k; k--) b = b * 3 + 1; return a ^ b; }
__device__ unsigned chain(unsigned a, unsigned b) { return a ? chain(a - 1, b * 3) / 2 + table[a] : b; }
__device__ unsigned (*either[2])(unsigned, unsigned) = {mix, chain};
__device__ const unsigned &larger(const unsigned &a, const unsigned &b) { return a < b ? b : a; }
__device__ void bump(Pair &p, unsigned by) { p.a += by; if (by & 2) p.c = p.a; }
${launches.map(({ body }, index) => kernel(body, index)).join("\n")}
template <class V> V *zeroed(int n) { V *p; cudaMalloc(&p, n * sizeof(V)); cudaMemset(p, 0, n * sizeof(V)); return p; }
unsigned sum(void *device, int bytes) {
  static unsigned host[12 * T];
  unsigned total = 0;
  cudaMemcpy(host, device, bytes, cudaMemcpyDeviceToHost);
  for (int k = 0; k < bytes / 4; k++) total = total * 31 + host[k];
  cudaFree(device);
  return total;
}
int main() {
  unsigned numbers[64], *in = zeroed<unsigned>(64), *out = zeroed<unsigned>(4 * T), *fresh;
  auto bytes = zeroed<unsigned char>(4 * T); auto wide = zeroed<long long>(4 * T); auto pairs = zeroed<Pair>(4 * T);
  for (int k = 0; k < 64; k++) numbers[k] = k * k % 23;
  cudaMemcpy(in, numbers, sizeof numbers, cudaMemcpyHostToDevice);
  cudaMalloc(&fresh, 16 * T);
  cudaStream_t one, two;
  cudaStreamCreate(&one); cudaStreamCreate(&two);
  ${launches.map(({ stream }, index) => `k${index}<<<4, T, 2 * T, ${stream}>>>(in, out, bytes, wide, pairs, fresh, 4, {1, 2, 3});`).join("\n  ")}
  printf("%u %u %u %u\\n", sum(out, 16 * T), sum(bytes, 4 * T), sum(wide, 32 * T), sum(pairs, 48 * T));
  cudaFree(in); cudaFree(fresh);
}
`,
);

export const randomKernels = sampler("random kernels", program);
