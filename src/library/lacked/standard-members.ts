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
    seekp flush get peek unget putback getline ignore read readsome gcount sync tellg seekg swap view init move
    set_rdbuf allocator_type register_callback event event_callback copyfmt_event erase_event imbue_event`,
  ],
  [
    /^streambuf$/,
    `char_type int_type off_type pos_type traits_type eback egptr epptr gbump gptr pbase pbump pptr setg setp getloc imbue
    in_avail overflow underflow uflow pbackfail pubimbue pubseekoff pubseekpos pubsetbuf pubsync seekoff seekpos setbuf
    showmanyc snextc sputbackc sungetc swap sync xsgetn xsputn str open close is_open`,
  ],
  [/^char_traits$/, "assign find move comparison_category off_type pos_type state_type"],
  [
    /^allocator(?:_traits)?$/,
    `address max_size const_pointer void_pointer const_void_pointer difference_type is_always_equal rebind_alloc
    rebind_traits select_on_container_copy_construction propagate_on_container_copy_assignment
    propagate_on_container_move_assignment propagate_on_container_swap`,
  ],
  [/^seed_seq$/, "param"],
  [/^(?:unique|shared|weak)_ptr$/, "get reset swap get_deleter use_count unique owner_before element_type"],
  [/^function$/, "swap target target_type result_type"],
  [/^optional$/, "has_value value value_or swap reset emplace value_type"],
  [/^bitset$/, "test all any none count size set reset flip to_string to_ulong to_ullong"],
  [/_distribution$/, "reset param param_type result_type min max a b p mean stddev lambda probabilities"],
  [
    /_engine$|^__twister$|^random_device$/,
    `seed discard min max result_type default_seed entropy initialization_multiplier mask_bits shift_size xor_mask
    tempering_b tempering_c tempering_d tempering_l tempering_s tempering_t tempering_u`,
  ],
  [/^chrono::(?:duration|time_point|\w+_clock)$/, "zero min max rep period duration is_steady to_time_t from_time_t"],
  [
    /^numeric_limits$/,
    `is_specialized is_exact has_infinity has_quiet_NaN has_signaling_NaN has_denorm has_denorm_loss round_style is_iec559
    is_bounded is_modulo digits digits10 max_digits10 radix min_exponent min_exponent10 max_exponent max_exponent10 traps
    tinyness_before round_error signaling_NaN denorm_min`,
  ],
];
