// A lab exercise that prompts for its sizes, and falls back on defaults when there is no input.
#include "cuda_runtime.h"
#include "device_launch_parameters.h"
#include <stdio.h>
#include <stdlib.h>
#include <malloc.h>
#ifndef __CUDACC__
#define __CUDACC__
#endif
#include <device_functions.h>

__global__ void rankSort(int *a, int *b, int n)
{
	int id=threadIdx.x,pos=0,j;
	for(j=0;j<n;j++)
		if(a[j]<a[id]||(a[j]==a[id]&&j<id))
			pos++;
	b[pos]=a[id];
};

int compare(const void *x,const void *y){ return ( *(int*)x - *(int*)y ); }

void display(int a[],int n,const char *title="Array")
{
	printf("\n%s :",title);
	for(int i=0;i<n;i++)
		printf(" %d",*(a+i));
}

int main(void)
{
	int n=9,*d_a,*d_b;
	printf("Enter the number of elements: ");
	if(scanf("%d",&n)!=1) printf("(none, using %d)",n);
	int a[n],b[n];
	int size=sizeof(a);
	for(int i=0;i<n;i++) a[i]=rand()%100-30;
	display(a,n);
	cudaMalloc((void **)&d_a,size);
	cudaMalloc((void **)&d_b,size);
	cudaMemcpy(d_a,a,size,cudaMemcpyHostToDevice);
	rankSort<<< 1 , n >>> (d_a,d_b,n);
	cudaMemcpy(&b,d_b,size,cudaMemcpyDeviceToHost);
	qsort(a,n,sizeof(int),compare);
	display(b,n,memcmp(a,b,size)?"Wrong":"Sorted");
	printf("\n");
	fflush(stdin);
	cudaFree(d_a);
	cudaFree(d_b);
	return 0;
}
