// All shortest paths, read from a text table with streams and printed with iomanip.
#include <climits>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <limits>
#include <sstream>
#include <vector>
using namespace std;

constexpr int INF = numeric_limits<int>::max() / 2;

struct Edge { int from, to, weight; };
istream &operator>>(istream &in, Edge &e) { char arrow; return in >> e.from >> arrow >> e.to >> e.weight; }

__global__ void relax(int *dist, int n, int k, bool *changed) {
    int i = blockIdx.x, j = threadIdx.x;
    if (i == k || j == k) return;
    int through = dist[i * n + k] + dist[k * n + j];
    if (through < INF && through < dist[i * n + j]) { dist[i * n + j] = through; changed[i * n + j] = true; }
}

int main() {
    {
        ofstream file("graph.txt");
        file << "# from>to weight" << endl << R"(5
0>1 4
0>2 1
2>1 2
1>3 5
3>0 3
4>3 1
)";
    }
    ifstream file("graph.txt", ios::in);
    if (!file.is_open()) { cerr << "no graph" << endl; return -1; }
    string line;
    int n = 0;
    vector<int> dist;
    while (getline(file, line)) {
        if (line.empty() || line[0] == '#') continue;
        if (n == 0) { n = stoi(line); dist.assign(n * n, INF); continue; }
        istringstream fields(line);
        Edge e;
        if (fields >> e) dist[e.from * n + e.to] = e.weight;
    }
    for (int i = 0; i < n; i++) dist[i * n + i] = 0;
    int *d;
    bool *d_changed, changed[n * n];
    cudaMalloc(&d, n * n * sizeof(int));
    cudaMalloc(&d_changed, sizeof changed);
    cudaMemset(d_changed, false, sizeof changed);
    cudaMemcpy(d, &dist[0], n * n * sizeof(int), cudaMemcpyHostToDevice);
    for (int k = 0; k < n; k++) relax<<<n, n>>>(d, n, k, d_changed);
    cudaMemcpy(&dist[0], d, n * n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaMemcpy(changed, d_changed, sizeof changed, cudaMemcpyDeviceToHost);
    for (int i = 0; i < n * n; i++) {
        cout << setw(4);
        dist[i] == INF ? cout << "-" : cout << dist[i];
        cout << (changed[i] ? '*' : ' ') << ((i + 1) % n ? "" : "\n");
    }
    cudaFree(d);
    cudaFree(d_changed);
}
