// Writes a BMP file through a packed header, and reads it back.
#include <cstdio>
#include <cstdint>
#include <vector>

#pragma pack(push, 1)
struct FileHeader { uint16_t magic; uint32_t size; uint16_t reserved[2]; uint32_t offset; };
typedef struct { uint8_t b, g, r; } Pixel;
#pragma pack(pop)
struct InfoHeader { uint32_t size{40}; int32_t width, height; uint16_t planes = 1, bits = 24; uint32_t rest[6] = {}; };
struct __attribute__((packed)) Tag { char kind; double gamma; };

__device__ __forceinline__ uint8_t clamp(float v) { return (uint8_t)fminf(fmaxf(v, 0.f), 255.f); }

__global__ void paint(Pixel *image) {
    float d = hypotf(threadIdx.x - 3.5f, threadIdx.y - 1.5f);
    image[threadIdx.y * blockDim.x + threadIdx.x] = Pixel{clamp(300 - 90 * d), clamp(40 * d), uint8_t(threadIdx.x * 36)};
}

int main() {
    InfoHeader info;
    info.width = 8, info.height = 4;
    std::vector<Pixel> image(info.width * info.height);
    const size_t bytes = image.size() * sizeof(Pixel);
    Pixel *d;
    cudaMalloc(&d, bytes);
    paint<<<1, dim3(info.width, info.height)>>>(d);
    cudaMemcpy(image.data(), d, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d);
    FileHeader header = {0x4D42, uint32_t(sizeof header + sizeof info + bytes), {0, 0}, sizeof header + sizeof info};
    FILE *f = fopen("out.bmp", "wb");
    fwrite(&header, sizeof header, 1, f);
    fwrite(&info, sizeof info, 1, f);
    fwrite(image.data(), sizeof(Pixel), image.size(), f);
    fclose(f);
    f = fopen("out.bmp", "rb");
    fseek(f, 0, SEEK_END);
    printf("%ld bytes, header %zu, tag %zu\n", ftell(f), sizeof(FileHeader), sizeof(Tag));
    fseek(f, header.offset + 3 * 10, SEEK_SET);
    for (int i = 0; i < 9; i++) printf("%d ", fgetc(f));
    printf("\n");
    fclose(f);
}
