#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<int> counts(10);
  counts[10] = 1; //! api-error
}
//! says Neither `[]` nor a copy grows a vector
