// C++'s threads with what goes with them: locks, condition variables, atomics, futures and thread_local variables.
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <future>
#include <iostream>
#include <map>
#include <queue>
#include <random>
#include <shared_mutex>
#include <sstream>
#include <thread>
#include <vector>
using namespace std::chrono_literals;

thread_local int calls = 10;

int table(int i) {
    static std::vector<int> squares = [] { std::vector<int> v; for (int k = 0; k < 200; k++) v.push_back(k * k); return v; }();
    return squares[i];
}
unsigned draw() {
    thread_local std::minstd_rand engine(7);
    return engine();
}
void addTo(int& sum, std::unique_ptr<int> amount) { sum += *amount; }

struct Pool {
    std::mutex guard;
    std::condition_variable changed;
    std::queue<std::packaged_task<int()>> jobs;
    std::vector<std::thread> workers;
    bool closing = false;
    Pool() { for (int i = 0; i < 3; i++) workers.emplace_back(&Pool::serve, this); }
    ~Pool() {
        { std::scoped_lock lock(guard); closing = true; }
        changed.notify_all();
        for (auto& worker : workers) worker.join();
    }
    void serve() {
        for (;;) {
            std::unique_lock<std::mutex> lock(guard);
            changed.wait(lock, [this] { return closing || !jobs.empty(); });
            if (jobs.empty()) return;
            auto job = std::move(jobs.front());
            jobs.pop();
            lock.unlock();
            job();
        }
    }
    template <class F> std::future<int> submit(F f) {
        std::packaged_task<int()> job(f);
        auto result = job.get_future();
        { std::lock_guard<std::mutex> lock(guard); jobs.push(std::move(job)); }
        changed.notify_one();
        return result;
    }
};

int main() {
    int sum = 1;
    std::thread(addTo, std::ref(sum), std::make_unique<int>(4)).join();
    {
        Pool pool;
        std::vector<std::future<int>> results;
        for (int i = 0; i < 8; i++) results.push_back(pool.submit([i] { return table(i); }));
        for (auto& result : results) sum += result.get();
    }
    printf("sum %d\n", sum);

    std::atomic<int> count{0};
    std::atomic_flag busy = ATOMIC_FLAG_INIT;
    std::once_flag once;
    std::mutex a, b;
    std::shared_mutex readers;
    std::recursive_mutex again;
    auto shared = std::make_shared<int>(5);
    int spun = 0, both = 0, first = 0, own[4], deep = 0;
    unsigned drawn[4];
    std::vector<std::thread> team;
    for (int t = 0; t < 4; t++)
        team.emplace_back([&, t, shared] {
            std::call_once(once, [&] { first++; });
            for (int i = 0; i < 25; i++) {
                count++, calls++;
                while (busy.test_and_set()) {}
                spun++;
                busy.clear();
                if (t % 2) { std::scoped_lock lock(a, b); both++; }
                else { std::scoped_lock lock(b, a); both++; }
            }
            { std::lock_guard<std::recursive_mutex> x(again), y(again); deep++; }
            std::shared_lock<std::shared_mutex> lock(readers);
            own[t] = calls + *shared + first;
            drawn[t] = draw();
        });
    for (auto& member : team) member.join();
    printf("%d %d %d %d %d, own %d %d, main %d, drawn %u %u\n", count.load(), spun, both, first, deep, own[0], own[3], calls, drawn[0], drawn[3]);

    auto failing = std::async(std::launch::async, [] { throw std::runtime_error("no luck"); });
    try { failing.get(); } catch (const std::exception& error) { printf("caught %s\n", error.what()); }
    auto lazy = std::async(std::launch::deferred, table, 9);
    printf("deferred %d, %d\n", lazy.wait_for(0s) == std::future_status::deferred, std::async(table, 3).get());
    printf("%d\n", lazy.get());

    std::promise<void> go;
    std::promise<std::string> answer;
    std::shared_future<void> started = go.get_future().share();
    auto text = answer.get_future();
    std::thread slow([&] { started.get(); std::this_thread::sleep_for(200ms); answer.set_value("late"); });
    printf("timeout %d\n", text.wait_for(5ms) == std::future_status::timeout);
    go.set_value();
    std::ostringstream id;
    id << slow.get_id();
    std::cout << text.get() << " " << (slow.get_id() != std::this_thread::get_id()) << !id.str().empty() << std::endl;
    slow.join();

    int message = 0;
    std::atomic<bool> isReady{false};
    std::thread sender([&] { std::this_thread::sleep_for(50ms); message = 42; isReady = true; });
    while (!isReady) {}
    printf("message %d\n", message);
    sender.join();
}
