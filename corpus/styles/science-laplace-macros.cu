// A numerical course's solver: index macros, pointer swaps, and a result file that is read back.
#include <stdlib.h>
#include <stdio.h>
#include <string.h>
#include <math.h>

#define NX 20
#define NY 14
#define I2D(i, j) ((i) + (NX)*(j))
#define MAX(a,b) (((a)>(b))?(a):(b))
#define SWAP(a, b) do { __typeof__(a) tmp = a; a = b; b = tmp; } while (0)
#ifndef M_PI
#define M_PI 3.14159265358979323846
#endif

typedef enum { DIRICHLET = 1, NEUMANN } boundary_t;
typedef struct field_s { double *now, *next; boundary_t kind; } field_t, *field_p;

__constant__ double omega, weights[2][2];

__global__ void relax(const double* __restrict__ u, double* __restrict__ v, boundary_t kind)
{
  int i = threadIdx.x + blockIdx.x*blockDim.x, j = threadIdx.y + blockIdx.y*blockDim.y;
  if (i>=NX || j>=NY) return;
  if (i==0 || i==NX-1 || j==0 || j==NY-1) { v[I2D(i,j)] = kind == DIRICHLET ? u[I2D(i,j)] : 0.0; return; }
  v[I2D(i,j)] = (1.0-omega)*u[I2D(i,j)] + omega*(weights[0][0]*u[I2D(i-1,j)] + weights[0][1]*u[I2D(i+1,j)]
                                               + weights[1][0]*u[I2D(i,j-1)] + weights[1][1]*u[I2D(i,j+1)]);
}

static void advance(field_p f, int steps)
{
  dim3 dimBlock, dimGrid;
  dimBlock.x = 8; dimBlock.y = 8;
  dimGrid.x = 1 + (NX-1)/dimBlock.x; dimGrid.y = 1 + (NY-1)/dimBlock.y;
  while (steps-- > 0) { relax<<<dimGrid, dimBlock>>>(f->now, f->next, f->kind); SWAP(f->now, f->next); }
}

int main(int argc, const char *argv[])
{
  double *u = (double *) calloc(NX*NY, sizeof(double)), h_omega = 0.9, h_w[4] = {.25, .25, .25, .25}, top = -HUGE_VAL, value;
  field_t f = { NULL, NULL, DIRICHLET };
  char name[FILENAME_MAX], line[80];
  FILE *fp;
  int i, j;
  for (i=0; i<NX; i++) u[I2D(i,0)] = pow(sin(M_PI*i/(NX-1)), 2);
  cudaMemcpyToSymbol(omega, &h_omega, sizeof(h_omega));
  cudaMemcpyToSymbol(weights, h_w, sizeof(h_w));
  cudaMalloc((void **)&f.now, sizeof(double)*NX*NY);
  cudaMalloc((void **)&f.next, sizeof(double)*NX*NY);
  cudaMemcpy(f.now, u, sizeof(double)*NX*NY, cudaMemcpyHostToDevice);
  advance(&f, 25);
  cudaMemcpy(u, f.now, sizeof(double)*NX*NY, cudaMemcpyDeviceToHost);
  sprintf(name, "heat_%04d.dat", 25);
  if ((fp = fopen(name, "w+")) == NULL) { perror(name); exit(-1); }
  for (j=1; j<5; j++) fprintf(fp, "%d %15.8e\n", j, u[I2D(NX/2,j)]);
  rewind(fp);
  while (fgets(line, sizeof line, fp) && sscanf(line, "%d %lf", &j, &value) == 2) { top = MAX(top, value); fputs(line, stdout); }
  fclose(fp);
  printf("%s: max %13.6f \n", name, top);
  cudaFree(f.now); cudaFree(f.next); free(u);
  cudaDeviceReset();
}
