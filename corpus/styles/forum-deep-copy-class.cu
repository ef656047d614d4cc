// Copies an object and the array that it points to, patching the pointer on the device.
#include <iostream>
#include <cstring>
using namespace std;

#ifdef __CUDACC__
#define CUDA_CALLABLE __host__ __device__
#else
#define CUDA_CALLABLE
#endif

class Student {
  public:
    char name[12];
    int *marks;
    int count;
    static int created;
    Student(const char *n, int count) : count(count) { strncpy(name, n, sizeof name); marks = new int[count]; created++; }
    ~Student() { delete[] marks; cout << "bye " << name << endl; }
    CUDA_CALLABLE float average() const;
};
int Student::created;

CUDA_CALLABLE float Student::average() const {
    int total = 0;
    for (int i = 0; i < this->count; i++) total += marks[i];
#ifdef __CUDA_ARCH__
    printf("device sees %s\n", name);
#else
    cout << "host sees " << name << endl;
#endif
    return float(total) / count;
}

__global__ void curve(Student *s, int bonus) {
    s->marks[threadIdx.x] = ::min(100, s->marks[threadIdx.x] + bonus);
    __syncthreads();
    if (threadIdx.x == 0) printf("average %.2f\n", s->average());
}

int main() {
    Student s("Ada", 4), *d_s;
    int *d_marks;
    for (int i = 0; i < 4; i++) s.marks[i] = 60 + 12 * i;
    cudaMalloc((void **)&d_s, sizeof(Student));
    cudaMalloc((void **)&d_marks, sizeof(int) * s.count);
    cudaMemcpy(d_s, &s, sizeof(Student), cudaMemcpyHostToDevice);
    cudaMemcpy(d_marks, s.marks, sizeof(int) * s.count, cudaMemcpyHostToDevice);
    cudaMemcpy(&(d_s->marks), &d_marks, sizeof(int *), cudaMemcpyHostToDevice);
    curve<<<1, s.count>>>(d_s, 7);
    cudaDeviceSynchronize();
    float before = s.average();
    cudaMemcpy(s.marks, d_marks, sizeof(int) * s.count, cudaMemcpyDeviceToHost);
    cout << before << " -> " << s.average() << " (" << Student::created << ")" << endl;
    cudaFree(d_marks);
    cudaFree(d_s);
}
