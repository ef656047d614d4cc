/** The names of namespace `std` in C++17, by header. A trait stands for its `_t` and `_v` forms too. */
export const STANDARD_NAMES: Readonly<Record<string, string>> = {
  iostream: `cin cout cerr clog wcin wcout wcerr endl ends flush ws ostream istream iostream ios ios_base basic_ostream
    basic_istream basic_ios streambuf basic_streambuf streamsize streampos streamoff boolalpha noboolalpha showbase
    noshowbase showpoint noshowpoint showpos noshowpos skipws noskipws uppercase nouppercase unitbuf nounitbuf internal
    left right dec hex oct fixed scientific hexfloat defaultfloat locale numpunct use_facet basic_iostream fpos io_errc
    iostream_category`,
  iomanip: "setw setfill setprecision setbase setiosflags resetiosflags quoted put_time get_time put_money get_money",
  sstream: `stringstream istringstream ostringstream stringbuf basic_stringstream wstringstream basic_istringstream
    basic_ostringstream basic_stringbuf`,
  fstream: `fstream ifstream ofstream filebuf basic_fstream basic_ifstream basic_ofstream basic_filebuf`,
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
  complex: `complex polar conj real imag arg proj`,
  valarray: `valarray slice slice_array gslice gslice_array mask_array indirect_array`,
  optional: "optional nullopt nullopt_t make_optional bad_optional_access",
  variant: `variant visit holds_alternative get_if monostate bad_variant_access variant_size variant_alternative
    variant_npos`,
  any: `any any_cast make_any bad_any_cast`,
  regex: `regex smatch regex_match regex_search regex_replace basic_regex cmatch match_results sub_match csub_match
    ssub_match regex_error regex_traits regex_iterator sregex_iterator cregex_iterator regex_token_iterator
    sregex_token_iterator cregex_token_iterator regex_constants`,
  thread: "thread",
  mutex: `mutex lock_guard unique_lock scoped_lock once_flag call_once recursive_mutex recursive_timed_mutex timed_mutex
    lock try_lock adopt_lock defer_lock try_to_lock`,
  shared_mutex: "shared_mutex shared_timed_mutex shared_lock",
  condition_variable: "condition_variable condition_variable_any cv_status notify_all_at_thread_exit",
  atomic: `atomic atomic_flag memory_order memory_order_relaxed memory_order_consume memory_order_acquire
    memory_order_release memory_order_acq_rel memory_order_seq_cst`,
  tuple: "tuple make_tuple tie ignore apply forward_as_tuple tuple_cat make_from_tuple",
  utility: `pair make_pair move forward swap exchange declval as_const move_if_noexcept integer_sequence index_sequence
    make_index_sequence make_integer_sequence index_sequence_for piecewise_construct in_place tuple_size tuple_element
    rel_ops in_place_index in_place_type`,
  limits: `numeric_limits float_round_style float_denorm_style denorm_absent denorm_indeterminate denorm_present
    round_indeterminate round_to_nearest round_toward_infinity round_toward_neg_infinity round_toward_zero`,
  cstddef: "byte to_integer nullptr_t max_align_t",
  cmath: `assoc_laguerre assoc_legendre comp_ellint_1 comp_ellint_2 cyl_bessel_i cyl_bessel_j cyl_bessel_k cyl_neumann
    ellint_1 ellint_2 expint hermite laguerre legendre riemann_zeta sph_bessel sph_legendre beta comp_ellint_3 ellint_3
    sph_neumann`,
  new: `nothrow nothrow_t bad_alloc bad_array_new_length align_val_t launder set_new_handler new_handler get_new_handler
    hardware_constructive_interference_size hardware_destructive_interference_size`,
  typeinfo: "type_info bad_cast bad_typeid",
  exception: `exception terminate set_terminate exception_ptr current_exception rethrow_exception make_exception_ptr
    uncaught_exception uncaught_exceptions nested_exception throw_with_nested rethrow_if_nested bad_exception
    terminate_handler get_terminate unexpected unexpected_handler get_unexpected set_unexpected`,
  stdexcept: `logic_error domain_error invalid_argument length_error out_of_range runtime_error range_error overflow_error
    underflow_error`,
  system_error: `system_error error_code error_category errc generic_category system_category error_condition
    make_error_code make_error_condition is_error_code_enum is_error_condition_enum`,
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
  functional: `function bad_function_call bind placeholders mem_fn invoke not_fn ref cref reference_wrapper hash plus
    minus multiplies divides modulus negate equal_to not_equal_to greater less greater_equal less_equal logical_and
    logical_or logical_not bit_and bit_or bit_xor bit_not unary_function binary_function bind1st bind2nd not1 not2
    default_searcher boyer_moore_searcher boyer_moore_horspool_searcher is_bind_expression is_placeholder unary_negate
    binary_negate binder1st binder2nd ptr_fun mem_fun mem_fun_ref mem_fun1_t mem_fun1_ref_t const_mem_fun_t
    const_mem_fun_ref_t const_mem_fun1_t const_mem_fun1_ref_t pointer_to_unary_function pointer_to_binary_function`,
  memory: `unique_ptr shared_ptr weak_ptr auto_ptr make_unique make_shared allocate_shared default_delete
    enable_shared_from_this static_pointer_cast dynamic_pointer_cast const_pointer_cast reinterpret_pointer_cast
    allocator allocator_traits pointer_traits addressof align uninitialized_copy uninitialized_copy_n uninitialized_fill
    uninitialized_fill_n uninitialized_move uninitialized_default_construct uninitialized_value_construct destroy
    destroy_at destroy_n bad_weak_ptr owner_less allocator_arg uses_allocator auto_ptr_ref raw_storage_iterator
    get_temporary_buffer return_temporary_buffer uninitialized_move_n uninitialized_default_construct_n
    uninitialized_value_construct_n pointer_safety get_pointer_safety declare_reachable undeclare_reachable
    declare_no_pointers undeclare_no_pointers`,
  ratio: `ratio ratio_add ratio_subtract ratio_multiply ratio_divide pico nano micro milli centi deci kilo mega giga
    tera atto femto deca hecto peta exa ratio_equal ratio_not_equal ratio_less ratio_less_equal ratio_greater
    ratio_greater_equal`,
  chrono: `chrono chrono_literals chrono::duration chrono::duration_cast chrono::time_point chrono::time_point_cast
    chrono::system_clock chrono::steady_clock chrono::high_resolution_clock chrono::nanoseconds chrono::microseconds
    chrono::milliseconds chrono::seconds chrono::minutes chrono::hours chrono::floor chrono::ceil chrono::round
    chrono::abs chrono::duration_values chrono::treat_as_floating_point`,
  random: `random_device seed_seq generate_canonical default_random_engine mt19937 mt19937_64 minstd_rand minstd_rand0
    ranlux24 ranlux48 ranlux24_base ranlux48_base knuth_b linear_congruential_engine mersenne_twister_engine
    subtract_with_carry_engine discard_block_engine independent_bits_engine shuffle_order_engine
    uniform_int_distribution uniform_real_distribution bernoulli_distribution binomial_distribution
    negative_binomial_distribution geometric_distribution poisson_distribution exponential_distribution
    gamma_distribution weibull_distribution extreme_value_distribution normal_distribution lognormal_distribution
    chi_squared_distribution cauchy_distribution fisher_f_distribution student_t_distribution discrete_distribution
    piecewise_constant_distribution piecewise_linear_distribution`,
  type_traits: `integral_constant bool_constant true_type false_type is_void is_null_pointer is_integral
    is_floating_point is_array is_enum is_union is_class is_function is_pointer is_lvalue_reference is_rvalue_reference
    is_member_pointer is_member_object_pointer is_member_function_pointer is_fundamental is_arithmetic is_scalar
    is_object is_compound is_reference is_const is_volatile is_trivial is_trivially_copyable is_standard_layout is_pod
    is_literal_type is_empty is_polymorphic is_abstract is_final is_aggregate is_signed is_unsigned is_constructible
    is_default_constructible is_copy_constructible is_move_constructible is_assignable is_copy_assignable
    is_move_assignable is_destructible is_swappable is_trivially_constructible is_trivially_default_constructible
    is_trivially_copy_constructible is_trivially_move_constructible is_trivially_assignable is_trivially_copy_assignable
    is_trivially_move_assignable is_trivially_destructible is_nothrow_constructible is_nothrow_default_constructible
    is_nothrow_copy_constructible is_nothrow_move_constructible is_nothrow_assignable is_nothrow_copy_assignable
    is_nothrow_move_assignable is_nothrow_destructible is_nothrow_swappable has_virtual_destructor
    has_unique_object_representations alignment_of rank extent is_same is_base_of is_convertible is_invocable
    is_invocable_r is_nothrow_invocable remove_cv remove_const remove_volatile add_cv add_const add_volatile
    remove_reference add_lvalue_reference add_rvalue_reference remove_pointer add_pointer make_signed make_unsigned
    remove_extent remove_all_extents aligned_storage aligned_union decay enable_if conditional common_type
    underlying_type result_of invoke_result void_t conjunction disjunction negation is_nothrow_invocable_r
    is_swappable_with is_nothrow_swappable_with`,
  locale: `has_facet ctype ctype_base ctype_byname collate collate_byname messages messages_base messages_byname
    money_base money_get money_put moneypunct moneypunct_byname num_get num_put numpunct_byname time_base time_get
    time_get_byname time_put time_put_byname codecvt codecvt_base codecvt_byname codecvt_mode codecvt_utf8 codecvt_utf16
    codecvt_utf8_utf16 consume_header generate_header little_endian`,
  clocale: `setlocale localeconv lconv`,
  csignal: `signal raise sig_atomic_t`,
  csetjmp: `longjmp jmp_buf`,
  cfenv: `feclearexcept fegetenv fegetexceptflag fegetround feholdexcept fenv_t feraiseexcept fesetenv fesetexceptflag
    fesetround fetestexcept feupdateenv fexcept_t`,
  future: `async launch future shared_future promise packaged_task future_category future_errc future_error
    future_status kill_dependency`,
  charconv: `from_chars to_chars from_chars_result to_chars_result chars_format`,
  typeindex: `type_index`,
  scoped_allocator: `scoped_allocator_adaptor`,
};
