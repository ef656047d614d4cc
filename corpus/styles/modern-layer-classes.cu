// A small neural network as host classes that launch kernels, held by shared pointers.
#include <cmath>
#include <iomanip>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

struct Shape { size_t x, y; Shape(size_t x = 1, size_t y = 1); };
Shape::Shape(size_t x, size_t y) : x(x), y(y) {}

class Tensor {
public:
  Shape shape;
  std::shared_ptr<float> device;
  Tensor(Shape shape, std::initializer_list<float> values = {}) : shape(shape) {
    float *memory = nullptr;
    cudaMalloc(&memory, shape.x * shape.y * sizeof(float));
    device = std::shared_ptr<float>(memory, [](float *ptr) { cudaFree(ptr); });
    if (values.size()) cudaMemcpy(memory, values.begin(), values.size() * sizeof(float), cudaMemcpyHostToDevice);
  }
  friend std::ostream &operator<<(std::ostream &out, const Tensor &t) {
    auto host = std::make_unique<float[]>(t.shape.x);
    cudaMemcpy(host.get(), t.device.get(), t.shape.x * sizeof(float), cudaMemcpyDeviceToHost);
    for (size_t i = 0; i < t.shape.x; i++) out << (i ? ", " : "[") << host[i];
    return out << "]";
  }
};

namespace {
__device__ float sigmoid(float x) { return 1.0f / (1 + std::exp(-x)); }
__global__ void activate(const float *in, float *out) { out[threadIdx.x] = sigmoid(in[threadIdx.x]); }
__global__ void linear(const float *W, const float *in, float *out, int n) {
  float z = 0;
  for (int i = 0; i < n; i++) z = fmaf(W[threadIdx.x * n + i], in[i], z);
  out[threadIdx.x] = z;
}
}

class Layer {
protected:
  std::string name;
  explicit Layer(std::string name) : name(std::move(name)) {}
public:
  virtual ~Layer() = 0;
  virtual Tensor forward(Tensor &in) = 0;
  std::string getName() { return this->name; };
};
inline Layer::~Layer() {}

struct Sigmoid : Layer {
  Sigmoid() : Layer("sigmoid") {}
  Tensor forward(Tensor &in) { Tensor out(in.shape); activate<<<1, in.shape.x>>>(in.device.get(), out.device.get()); return out; }
};

class Linear : public Layer {
  Tensor W;
public:
  Linear(const Tensor &W) : Layer("linear " + std::to_string(W.shape.x) + "x" + std::to_string(W.shape.y)), W(W) {}
  Tensor forward(Tensor &in) override {
    Tensor out(W.shape.y);
    linear<<<1, W.shape.y>>>(W.device.get(), in.device.get(), out.device.get(), W.shape.x);
    return out;
  }
};

int main() {
  std::vector<std::unique_ptr<Layer>> net;
  net.emplace_back(new Linear(Tensor({2, 3}, {1, -1, .5f, .25f, -2, 0})));
  net.push_back(std::make_unique<Sigmoid>());
  net.push_back(std::make_unique<Linear>(Tensor(Shape(3, 1), {1, 2, 3})));
  Tensor x(2, {0.75f, -0.5f});
  std::cout.precision(4);
  for (const auto &layer : net) {
    x = layer->forward(x);
    std::cout << std::setw(12) << layer->getName() << (dynamic_cast<Linear *>(layer.get()) ? " * " : "   ") << x << "\n";
  }
}
