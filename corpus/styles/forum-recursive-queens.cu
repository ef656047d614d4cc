// Recursion and local arrays on the device.
#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define rep(i, a, b) for (int i = (a); i < (b); ++i)
#define all(v) (v).begin(), (v).end()

__device__ bool safe(const int cols[], int row) {
    rep(r, 0, row) if (cols[r] == cols[row] || abs(cols[r] - cols[row]) == row - r) return false;
    return true;
}

__device__ ll place(int *cols, int row, int n) {
    if (row == n) return 1;
    ll ways = 0;
    for (cols[row] = 0; cols[row] < n; cols[row]++)
        if (safe(cols, row)) ways += place(cols, row + 1, n);
    return ways;
}

__global__ void queens(unsigned ll *byColumn, int n) {
    int cols[10] = {(int)blockIdx.x, (int)threadIdx.x};
    if (safe(cols, 1)) atomicAdd(&byColumn[blockIdx.x], (unsigned ll)place(cols, 2, n));
}

int32_t main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n;
    if (!(cin >> n)) n = 7;
    cudaDeviceSetLimit(cudaLimitStackSize, 4096);
    unsigned ll *d;
    cudaMalloc(&d, n * 8);
    cudaMemset(d, 0, n * 8);
    queens<<<n, n>>>(d, n);
    vector<unsigned ll> ways(n);
    cudaMemcpy(ways.data(), d, n * 8, cudaMemcpyDeviceToHost);
    map<ll, vector<int>> columns;
    rep(i, 0, n) columns[ways[i]].emplace_back(i);
    for (auto &entry : columns) {
        cout << entry.first << ": ";
        copy(all(entry.second), ostream_iterator<int>(cout, " "));
        cout << "\n";
    }
    cout << accumulate(all(ways), 0LL) << " in all, best " << *max_element(all(ways)) << endl;
    cudaFree(d);
}
