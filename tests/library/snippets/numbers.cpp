//// powers of ten are exact
int n = 5;
cout << (pow(10, -n) == 1e-5) << (pow(10.0, n * 4 + 2) == 1e22) << (int)pow(n, 3) << (powf(10, -n) == 1e-5f);
for (int i = -20; i <= 20; i++) printf(" %a", pow(10.0, i));
//// powers to the last bit
for (double x : {0.1, 1.1, 2.5, 7.0, 123.456})
  for (double y : {-7.0, -0.3, 0.5, 3.0, 11.25}) printf("%a ", pow(x, y));
//// mixed arguments of math functions
cout << pow(2, 0.5f) << ' ' << fmax(1, 2.5) << ' ' << hypot(1, 2, 2) << ' ' << atan2(1, 1.f) << ' ' << abs(-2.5) << abs(-3L)
     << sqrt(16) << fmod(7, 2.5) << lround(2.5) << std::isnan(1) << signbit(-0.f) << copysign(1, -2.f) << fma(2, 3, 1.5)
     << (fpclassify(0.0) == FP_ZERO) << isgreater(2.0, 1.0) << div(7, 2).rem << std::div(7L, 2L).quot << sqrtf(4);
//// limits
cout << numeric_limits<float>::lowest() << numeric_limits<double>::max_digits10 << +numeric_limits<uint8_t>::max()
     << numeric_limits<float>::denorm_min() << numeric_limits<int>::digits10 << numeric_limits<float>::is_iec559
     << numeric_limits<const long>::min() << numeric_limits<float>::round_error() << numeric_limits<double>::min_exponent10
     << numeric_limits<unsigned>::is_modulo << numeric_limits<float>::has_signaling_NaN << numeric_limits<int>::is_bounded;
//// a discrete Fourier transform
using namespace complex_literals;
vector<complex<double>> x{1, 2i, -1, {0, 1}};
complex<double> sum;
for (int n = 0; n < 4; n++) sum += x[n] * exp(-2.0 * M_PI * 1i * double(n) / 4.0);
cout << fixed << setprecision(3) << sum << abs(sum) << polar(1.0, 0.5) << conj(sum) / 2.0;
//// functions of complex numbers
complex<float> z(1, 2);
complex<double> w = z, read;
istringstream("(3,4)") >> read;
w.imag(1);
cout << setprecision(4) << sqrt(z) << pow(z, 2) << pow(w, 0.5) << pow(2.0, w) << log(w) << sin(w) << cosh(w) << tan(w) << tanh(w)
     << log10(w) << norm(read) << arg(w) << (z == 1.f) << (1.f - z) << real(2.0) << proj(w);
//// common distributions
mt19937 random(42);
cout << uniform_int_distribution<>(1, 6)(random) << ' ' << uniform_real_distribution<float>(-1, 1)(random) << ' '
     << normal_distribution<>(0, 2)(random) << ' ' << bernoulli_distribution(0.3)(random) << ' '
     << exponential_distribution<>(2)(random) << ' ' << poisson_distribution<>(3)(random) << ' '
     << discrete_distribution<>({1, 2, 7})(random) << ' ' << lognormal_distribution<>()(random);
//// rarer distributions
mt19937_64 random(7);
cout << binomial_distribution<>(10, 0.3)(random) << ' ' << geometric_distribution<>(0.2)(random) << ' '
     << gamma_distribution<>(2, 1)(random) << ' ' << cauchy_distribution<>()(random) << ' ' << weibull_distribution<>(2, 1)(random)
     << ' ' << chi_squared_distribution<>(3)(random) << ' ' << student_t_distribution<>(4)(random);
//// parameters of a distribution
minstd_rand random(3);
uniform_int_distribution<int> die(1, 6);
using Range = uniform_int_distribution<int>::param_type;
cout << die(random, Range(10, 20)) << die.max();
die.param(Range(0, 1));
normal_distribution<float> noise;
noise.reset();
cout << die.b() << noise.stddev() << bind(die, ref(random))();
//// seeds
seed_seq seeds{1, 2, 3};
mt19937 a(seeds), b = a;
a.discard(2);
cout << a() << (a == b) << ' ' << mt19937::max() << ' ' << generate_canonical<double, 10>(b);
//// durations
using namespace chrono;
auto total = 1h + 30min + 1500ms;
duration<double, milli> fine = 1500us;
cout << duration_cast<minutes>(total).count() << ' ' << (total % 1min).count() << ' ' << fine.count() << ' ' << total / 1s << ' '
     << round<seconds>(1500ms).count() << ceil<seconds>(1ms).count() << abs(-2s).count() << (2 * 1.5s).count()
     << (1s > 999ms) << seconds::zero().count() << (milliseconds::max() > 1h) << duration<float>(250ms).count();
//// clocks
using Clock = chrono::steady_clock;
Clock::time_point start = Clock::now(), never;
this_thread::sleep_for(2ms);
auto deadline = start + 1h;
deadline -= 1min;
this_thread::sleep_until(start + 3ms);
cout << (Clock::now() - start >= 3ms) << (deadline > start) << never.time_since_epoch().count() << Clock::is_steady
     << chrono::system_clock::to_time_t(chrono::system_clock::from_time_t(5)) << Clock::period::den
     << (chrono::time_point_cast<chrono::seconds>(start) <= start) << (Clock::time_point::max() > start);
//// ratios
using Sum = ratio_add<ratio<1, 2>, ratio<1, 3>>;
cout << Sum::num << Sum::den << ratio_less<milli, centi>::value << ratio_multiply<kilo, milli>::num;
