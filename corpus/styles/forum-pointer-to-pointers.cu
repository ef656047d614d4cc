// The forum favourite: a real two-level array on the device.
#include<stdio.h>
#include<stdlib.h>
#define ROWS 3
#define COLS 5
#define cudaCheckErrors(msg) \
    do { \
        cudaError_t __err = cudaGetLastError(); \
        if (__err != cudaSuccess) { \
            fprintf(stderr, "Fatal error: %s (%s at %s:%d)\n", msg, cudaGetErrorString(__err), __FILE__, __LINE__); \
            exit(1); \
        } \
    } while (0)

typedef int row_t[COLS];

__global__ void twoLevel(int **a){ a[blockIdx.x][threadIdx.x]+=10*blockIdx.x; }
__global__ void fixedWidth(int a[][COLS], row_t *b, int **c){
	int i=threadIdx.y,j=threadIdx.x;
	b[i][j]=a[i][j]+*(*(c+i)+j);
}

int main(){
	int A[ROWS][COLS]={{1,2,3},{4},{5,6,7,8,9}},B[ROWS][COLS];
	int *rows[ROWS],**d_rows,(*d_A)[COLS];
	row_t *d_B;
	for(int i=0;i<ROWS;i++){
		cudaMalloc((void**)&rows[i],COLS*sizeof(int));
		cudaMemcpy(rows[i],A[i],COLS*sizeof(int),cudaMemcpyHostToDevice);
	}
	cudaMalloc((void***)&d_rows,ROWS*sizeof(int*));
	cudaMemcpy(d_rows,rows,sizeof(rows),cudaMemcpyHostToDevice);
	cudaMalloc((void**)&d_A,sizeof(A));cudaMalloc(&d_B,sizeof(int[ROWS][COLS]));
	cudaMemcpy(d_A,&A,sizeof(A),cudaMemcpyHostToDevice);
	cudaCheckErrors("setup");
	twoLevel<<<ROWS,COLS>>>(d_rows);
	fixedWidth<<<1,dim3(COLS,ROWS)>>>(d_A,d_B,d_rows);
	cudaMemcpy(&B[0][0],d_B,sizeof(B),cudaMemcpyDeviceToHost);
	cudaCheckErrors("run");
	for(int i=0;i<ROWS;i++){for(int j=0;j<COLS;j++)printf("%d\t",B[i][j]);printf("\n");cudaFree(rows[i]);}
	cudaFree(d_rows);cudaFree(d_A);cudaFree(d_B);
	getchar();
	return 0;
}
