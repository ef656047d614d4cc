// Callbacks of two streams append to one vector.
//! says one at a time
#include <vector>
std::vector<long> finished;
void note(void *id) { finished.push_back((long)id); } //! global-race warning
int main() {
    cudaStream_t streams[2];
    for (long i = 0; i < 2; i++) {
        cudaStreamCreate(&streams[i]);
        cudaLaunchHostFunc(streams[i], note, (void *)i);
    }
    cudaDeviceSynchronize();
    return finished.size() != 2;
}
