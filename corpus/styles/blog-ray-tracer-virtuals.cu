// Objects with virtual functions, made by `new` in one kernel, used in a second and deleted in a third.
#include <iostream>
#include <cfloat>

#define checkCudaErrors(val) check_cuda((val), #val, __FILE__, __LINE__)
void check_cuda(cudaError_t result, char const *const func, const char *const file, int const line) {
    if (result) {
        std::cerr << "CUDA error = " << static_cast<unsigned int>(result) << " at " << file << ":" << line << " '" << func << "' \n";
        cudaDeviceReset();
        exit(99);
    }
}

class vec3 {
public:
    __host__ __device__ vec3() {}
    __host__ __device__ vec3(float e0, float e1, float e2) : e{e0, e1, e2} {}
    __host__ __device__ inline float operator[](int i) const { return e[i]; }
    __host__ __device__ inline float &operator[](int i) { return e[i]; }
    __host__ __device__ inline vec3 operator-() const { return vec3(-e[0], -e[1], -e[2]); }
    __host__ __device__ inline vec3 &operator+=(const vec3 &v2);
    float e[3];
};
__host__ __device__ inline vec3 &vec3::operator+=(const vec3 &v) { for (int i = 0; i < 3; i++) e[i] += v[i]; return *this; }
__host__ __device__ inline vec3 operator+(vec3 a, const vec3 &b) { return a += b; }
__host__ __device__ inline float dot(const vec3 &a, const vec3 &b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
inline std::ostream &operator<<(std::ostream &os, const vec3 &t) { return os << t.e[0] << " " << t.e[1] << " " << t.e[2]; }

class shape {
public:
    __device__ virtual ~shape() {}
    __device__ virtual bool hit(const vec3 &direction, float &t, vec3 &colour) const = 0;
};

class sphere : public shape {
public:
    __device__ sphere(vec3 c, float r, vec3 paint) : center(c), paint(paint), radius(r) {};
    __device__ virtual bool hit(const vec3 &direction, float &t, vec3 &colour) const;
    vec3 center, paint;
    float radius;
};

__device__ bool sphere::hit(const vec3 &d, float &t, vec3 &colour) const {
    float a = dot(d, d), b = dot(-center, d), disc = b * b - a * (dot(center, center) - radius * radius);
    if (disc <= 0 || (-b - sqrt(disc)) / a >= t) return false;
    t = (-b - sqrt(disc)) / a;
    colour = paint;
    return true;
}

class shape_list final : public shape {
    shape **list;
    int size;
public:
    __device__ shape_list(shape **l, int n) { list = l; size = n; }
    __device__ ~shape_list() override { while (size) delete list[--size]; }
    __device__ bool hit(const vec3 &d, float &t, vec3 &colour) const override {
        bool any = false;
        for (int i = 0; i < size; i++) any |= list[i]->hit(d, t, colour);
        return any;
    }
};

__global__ void create_world(shape **list) {
    *(list) = new sphere(vec3(0, 0, -4), 1.5, vec3(255, 0, 0));
    *(list + 1) = new sphere(vec3(2, 1, -6), 2.5, vec3(0, 0, 255));
    list[2] = new shape_list(list, 2);
}
__global__ void render(vec3 *fb, shape **world) {
    float t = FLT_MAX;
    vec3 colour(9, 9, 9);
    (*world)->hit(vec3(threadIdx.x / 4.f - .75f, threadIdx.y / 4.f - .5f, -1), t, colour);
    fb[threadIdx.y * blockDim.x + threadIdx.x] = colour + vec3(0, threadIdx.y, 0);
}
__global__ void free_world(shape **world) { delete *world; }

int main() {
    vec3 image[5][7], *fb;
    shape **list;
    checkCudaErrors(cudaMalloc((void **)&fb, sizeof image));
    checkCudaErrors(cudaMalloc((void **)&list, 3 * sizeof(shape *)));
    create_world<<<1, 1>>>(list);
    render<<<1, {7, 5}>>>(fb, list + 2);
    free_world<<<1, 1>>>(list + 2);
    checkCudaErrors(cudaMemcpy(image, fb, sizeof image, cudaMemcpyDeviceToHost));
    std::cout << "P3\n7 5\n255\n";
    for (auto &row : image) { for (const vec3 &pixel : row) std::cout << pixel << "  "; std::cout << '\n'; }
    checkCudaErrors(cudaFree(list));
    checkCudaErrors(cudaFree(fb));
}
