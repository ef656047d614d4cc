/** The names of namespace `std` in C++17, by header. A trait stands for its `_t` and `_v` forms too. */
export const STANDARD_NAMES: Readonly<Record<string, string>> = {
  iostream: `cin cout cerr clog wcin wcout wcerr endl ends flush ws ostream istream iostream ios ios_base basic_ostream
    basic_istream basic_ios streambuf basic_streambuf streamsize streampos streamoff boolalpha noboolalpha showbase
    noshowbase showpoint noshowpoint showpos noshowpos skipws noskipws uppercase nouppercase unitbuf nounitbuf internal
    left right dec hex oct fixed scientific hexfloat defaultfloat locale numpunct use_facet`,
  iomanip: "setw setfill setprecision setbase setiosflags resetiosflags quoted put_time get_time put_money get_money",
  sstream: "stringstream istringstream ostringstream stringbuf basic_stringstream wstringstream",
  fstream: "fstream ifstream ofstream filebuf",
  string: `string basic_string wstring u16string u32string char_traits to_string to_wstring getline stoi stol stoll stoul
    stoull stof stod stold string_literals`,
  string_view: "string_view basic_string_view string_view_literals",
  vector: "vector",
  array: "array",
  deque: "deque",
  list: "list",
  forward_list: "forward_list",
  map: "map multimap",
  set: "set multiset",
  unordered_map: "unordered_map unordered_multimap",
  unordered_set: "unordered_set unordered_multiset",
  queue: "queue priority_queue",
  stack: "stack",
  bitset: "bitset",
  complex: "complex polar conj",
  valarray: "valarray",
  optional: "optional nullopt nullopt_t make_optional bad_optional_access",
  variant: "variant visit holds_alternative get_if monostate",
  any: "any any_cast",
  regex: "regex smatch regex_match regex_search regex_replace",
  thread: "thread",
  mutex: "mutex lock_guard unique_lock scoped_lock once_flag call_once",
  atomic: "atomic atomic_flag memory_order",
  tuple: "tuple make_tuple tie ignore apply forward_as_tuple tuple_cat make_from_tuple",
  utility: `pair make_pair move forward swap exchange declval as_const move_if_noexcept integer_sequence index_sequence
    make_index_sequence make_integer_sequence index_sequence_for piecewise_construct in_place tuple_size tuple_element
    rel_ops`,
  limits: "numeric_limits float_round_style",
  cstddef: "byte to_integer nullptr_t max_align_t",
  cmath: `assoc_laguerre assoc_legendre comp_ellint_1 comp_ellint_2 cyl_bessel_i cyl_bessel_j cyl_bessel_k cyl_neumann
    ellint_1 ellint_2 expint hermite laguerre legendre riemann_zeta sph_bessel sph_legendre`,
  new: "nothrow nothrow_t bad_alloc bad_array_new_length align_val_t launder set_new_handler",
  typeinfo: "type_info bad_cast bad_typeid",
  exception: `exception terminate set_terminate exception_ptr current_exception rethrow_exception make_exception_ptr
    uncaught_exception uncaught_exceptions nested_exception throw_with_nested rethrow_if_nested bad_exception`,
  stdexcept: `logic_error domain_error invalid_argument length_error out_of_range runtime_error range_error overflow_error
    underflow_error`,
  system_error: "system_error error_code error_category errc generic_category system_category",
  algorithm: `all_of any_of none_of for_each for_each_n count count_if mismatch find find_if find_if_not find_end
    find_first_of adjacent_find search search_n copy copy_if copy_n copy_backward move_backward fill fill_n transform
    generate generate_n remove remove_if remove_copy remove_copy_if replace replace_if replace_copy replace_copy_if
    swap_ranges iter_swap reverse reverse_copy rotate rotate_copy shuffle random_shuffle sample unique unique_copy
    is_partitioned partition partition_copy stable_partition partition_point is_sorted is_sorted_until sort partial_sort
    partial_sort_copy stable_sort nth_element lower_bound upper_bound binary_search equal_range merge inplace_merge
    includes set_difference set_intersection set_symmetric_difference set_union is_heap is_heap_until make_heap push_heap
    pop_heap sort_heap max max_element min min_element minmax minmax_element clamp equal lexicographical_compare
    is_permutation next_permutation prev_permutation`,
  numeric: `iota accumulate reduce transform_reduce inner_product adjacent_difference partial_sum inclusive_scan
    exclusive_scan transform_inclusive_scan transform_exclusive_scan gcd lcm`,
  iterator: `begin end cbegin cend rbegin rend crbegin crend size empty data advance distance next prev iterator
    iterator_traits reverse_iterator make_reverse_iterator move_iterator make_move_iterator back_inserter front_inserter
    inserter back_insert_iterator front_insert_iterator insert_iterator istream_iterator ostream_iterator
    istreambuf_iterator ostreambuf_iterator input_iterator_tag output_iterator_tag forward_iterator_tag
    bidirectional_iterator_tag random_access_iterator_tag`,
  functional: `function bad_function_call bind placeholders mem_fn invoke not_fn ref cref reference_wrapper hash plus minus
    multiplies divides modulus negate equal_to not_equal_to greater less greater_equal less_equal logical_and logical_or
    logical_not bit_and bit_or bit_xor bit_not unary_function binary_function bind1st bind2nd not1 not2`,
  memory: `unique_ptr shared_ptr weak_ptr auto_ptr make_unique make_shared allocate_shared default_delete
    enable_shared_from_this static_pointer_cast dynamic_pointer_cast const_pointer_cast reinterpret_pointer_cast
    allocator allocator_traits pointer_traits addressof align uninitialized_copy uninitialized_copy_n uninitialized_fill
    uninitialized_fill_n uninitialized_move uninitialized_default_construct uninitialized_value_construct destroy
    destroy_at destroy_n`,
  ratio:
    "ratio ratio_add ratio_subtract ratio_multiply ratio_divide pico nano micro milli centi deci kilo mega giga tera",
  chrono: `chrono chrono_literals chrono::duration chrono::duration_cast chrono::time_point chrono::time_point_cast
    chrono::system_clock chrono::steady_clock chrono::high_resolution_clock chrono::nanoseconds chrono::microseconds
    chrono::milliseconds chrono::seconds chrono::minutes chrono::hours chrono::floor chrono::ceil chrono::round
    chrono::abs chrono::duration_values`,
  random: `random_device seed_seq generate_canonical default_random_engine mt19937 mt19937_64 minstd_rand minstd_rand0
    ranlux24 ranlux48 ranlux24_base ranlux48_base knuth_b linear_congruential_engine mersenne_twister_engine
    subtract_with_carry_engine discard_block_engine independent_bits_engine shuffle_order_engine
    uniform_int_distribution uniform_real_distribution bernoulli_distribution binomial_distribution
    negative_binomial_distribution geometric_distribution poisson_distribution exponential_distribution
    gamma_distribution weibull_distribution extreme_value_distribution normal_distribution lognormal_distribution
    chi_squared_distribution cauchy_distribution fisher_f_distribution student_t_distribution discrete_distribution
    piecewise_constant_distribution piecewise_linear_distribution`,
  type_traits: `integral_constant bool_constant true_type false_type is_void is_null_pointer is_integral is_floating_point
    is_array is_enum is_union is_class is_function is_pointer is_lvalue_reference is_rvalue_reference is_member_pointer
    is_member_object_pointer is_member_function_pointer is_fundamental is_arithmetic is_scalar is_object is_compound
    is_reference is_const is_volatile is_trivial is_trivially_copyable is_standard_layout is_pod is_literal_type is_empty
    is_polymorphic is_abstract is_final is_aggregate is_signed is_unsigned is_constructible is_default_constructible
    is_copy_constructible is_move_constructible is_assignable is_copy_assignable is_move_assignable is_destructible
    is_swappable is_trivially_constructible is_trivially_default_constructible is_trivially_copy_constructible
    is_trivially_move_constructible is_trivially_assignable is_trivially_copy_assignable is_trivially_move_assignable
    is_trivially_destructible is_nothrow_constructible is_nothrow_default_constructible is_nothrow_copy_constructible
    is_nothrow_move_constructible is_nothrow_assignable is_nothrow_copy_assignable is_nothrow_move_assignable
    is_nothrow_destructible is_nothrow_swappable has_virtual_destructor has_unique_object_representations alignment_of
    rank extent is_same is_base_of is_convertible is_invocable is_invocable_r is_nothrow_invocable remove_cv remove_const
    remove_volatile add_cv add_const add_volatile remove_reference add_lvalue_reference add_rvalue_reference
    remove_pointer add_pointer make_signed make_unsigned remove_extent remove_all_extents aligned_storage aligned_union
    decay enable_if conditional common_type underlying_type result_of invoke_result void_t conjunction disjunction negation`,
};

const ITERATION =
  "begin end cbegin cend rbegin rend crbegin crend iterator const_iterator reverse_iterator const_reverse_iterator";
const CONTAINER = `${ITERATION} value_type size_type difference_type reference const_reference pointer const_pointer size
  max_size empty swap`;
const GROWING = `${CONTAINER} allocator_type get_allocator clear insert erase`;
const SEQUENCE = `${GROWING} assign front back emplace emplace_back push_back pop_back resize`;
const ASSOCIATIVE = `${GROWING} key_type emplace emplace_hint extract merge count find equal_range`;
const MAPPING = "mapped_type at try_emplace insert_or_assign";
const ORDERED = "lower_bound upper_bound key_comp value_comp";
const HASHED = `bucket bucket_count bucket_size max_bucket_count load_factor max_load_factor rehash reserve hash_function
  key_eq`;
const TEXT = `at front back data length copy substr compare find rfind find_first_of find_last_of find_first_not_of
  find_last_not_of npos traits_type`;

/** The members of the standard classes. */
export const STANDARD_MEMBERS: readonly (readonly [RegExp, string])[] = [
  [/^vector$/, `${SEQUENCE} at data reserve capacity shrink_to_fit flip`],
  [/^array$/, `${CONTAINER} at front back data fill`],
  [/^deque$/, `${SEQUENCE} at push_front pop_front emplace_front shrink_to_fit`],
  [/^list$/, `${SEQUENCE} push_front pop_front emplace_front merge splice remove remove_if reverse unique sort`],
  [/^(?:multi)?set$/, `${ASSOCIATIVE} ${ORDERED}`],
  [/^(?:multi)?map$/, `${ASSOCIATIVE} ${ORDERED} ${MAPPING}`],
  [/^unordered_(?:multi)?set$/, `${ASSOCIATIVE} ${HASHED}`],
  [/^unordered_(?:multi)?map$/, `${ASSOCIATIVE} ${HASHED} ${MAPPING}`],
  [/^(?:stack|queue|priority_queue)$/, "empty size push pop emplace swap value_type size_type container_type"],
  [
    /^(?:basic_)?string$/,
    `${GROWING} ${TEXT} c_str assign append replace push_back pop_back resize reserve capacity shrink_to_fit`,
  ],
  [/^(?:basic_)?string_view$/, `${CONTAINER} ${TEXT} remove_prefix remove_suffix`],
  [
    /^(?:basic_)?(?:ios|ios_base|(?:i|o|io)?(?:f|string)?stream)$/,
    `good eof fail bad rdstate setstate clear exceptions copyfmt fill flags setf unsetf precision width imbue getloc tie
    rdbuf narrow widen iword pword xalloc sync_with_stdio failure fmtflags iostate openmode seekdir sentry put write tellp
    seekp flush get peek unget putback getline ignore read readsome gcount sync tellg seekg swap`,
  ],
  [/^(?:unique|shared|weak)_ptr$/, "get reset swap get_deleter use_count unique owner_before element_type"],
  [/^function$/, "swap target target_type result_type"],
  [/^optional$/, "has_value value value_or swap reset emplace value_type"],
  [/^bitset$/, "test all any none count size set reset flip to_string to_ulong to_ullong"],
  [/_distribution$/, "reset param param_type result_type min max a b p mean stddev lambda probabilities"],
  [/_engine$|^random_device$/, "seed discard min max result_type default_seed entropy"],
  [/^chrono::(?:duration|time_point|\w+_clock)$/, "zero min max rep period duration is_steady to_time_t from_time_t"],
  [
    /^numeric_limits$/,
    `is_specialized is_exact has_infinity has_quiet_NaN has_signaling_NaN has_denorm has_denorm_loss round_style is_iec559
    is_bounded is_modulo digits digits10 max_digits10 radix min_exponent min_exponent10 max_exponent max_exponent10 traps
    tinyness_before round_error signaling_NaN denorm_min`,
  ],
];
